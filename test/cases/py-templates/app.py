from flask import Flask, render_template, render_template_string, request
from flask.views import MethodView

app = Flask(__name__)


@app.get("/")
def page():
    name = request.args["name"]
    render_template_string("<p>" + name + "</p>")  # expect: CWE-1336
    render_template_string("<p>{{ name }}</p>", name=name)  # clean: CWE-1336
    return render_template("page.html", name=name, title="Plants", tags=[{"label": name, "id": 1}])


class About(MethodView):
    def get(self):
        return f"<p>{request.args['topic']}</p>"  # expect: CWE-79


app.add_url_rule("/about", view_func=About.as_view("about"))
