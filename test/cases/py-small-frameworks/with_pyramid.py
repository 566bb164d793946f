from pyramid.response import Response
from pyramid.view import view_config


@view_config(route_name="hello")
def hello(request):
    return Response(f"<p>{request.matchdict['name']}</p>")  # expect: CWE-79


@view_config(route_name="plain")
def plain(request):
    return Response(request.params["name"], content_type="text/plain")  # clean: CWE-79
