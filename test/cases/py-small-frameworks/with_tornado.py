import tornado.escape
import tornado.web


class Greeting(tornado.web.RequestHandler):
    def get(self, title):
        self.write(f"<h1>{title}</h1>")  # expect: CWE-79
        self.write(f"<p>{self.get_argument('name')}</p>")  # expect: CWE-79
        self.write(tornado.escape.xhtml_escape(self.get_argument("name")))  # clean: CWE-79
