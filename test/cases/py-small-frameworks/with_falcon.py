import os

import falcon


class Greeting:
    def on_get(self, req, resp):
        os.system("say " + req.get_param("name"))  # expect: CWE-78
        resp.content_type = "text/html"
        resp.text = f"<p>{req.get_param('name')}</p>"  # expect: CWE-79

    def on_post(self, req, resp):
        resp.text = req.get_param("name")  # clean: CWE-79


falcon.App().add_route("/hello", Greeting())
