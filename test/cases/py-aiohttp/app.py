import asyncio

from aiohttp import ClientSession, web

routes = web.RouteTableDef()


@routes.get("/hello/{name}")
async def hello(request):
    name = request.match_info["name"]
    if "plain" in request.query:
        return web.Response(text=f"Hello, {name}")  # clean: CWE-79
    return web.Response(text=f"<h1>Hello, {name}</h1>", content_type="text/html")  # expect: CWE-79


async def fetch(request):
    form = await request.post()
    await asyncio.create_subprocess_shell("host " + form["host"])  # expect: CWE-78
    await asyncio.create_subprocess_exec("host", form["host"])  # clean: CWE-78
    async with ClientSession() as session:
        await session.get(form["url"])  # expect: CWE-918
    raise web.HTTPFound(form["next"])  # expect: CWE-601


app = web.Application()
app.add_routes(routes)
app.router.add_post("/fetch", fetch)
