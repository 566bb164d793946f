from bottle import html_escape, request, route


@route("/hello")
def hello():
    if request.query.get("formal"):
        return f"<p>Dear {html_escape(request.query.name)}</p>"  # clean: CWE-79
    return f"<p>Hello, {request.query.name}</p>"  # expect: CWE-79
