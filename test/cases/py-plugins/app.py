from importlib import import_module

from flask import Flask, request

app = Flask(__name__)


def exporter(kind, form):
    name = f"exporters.{kind}"
    return getattr(import_module(name), "export_" + form)


@app.post("/export")
def export():
    exporter("labels", app.config["FORM"])(request.form["title"])
    return "ok"
