import os
import sqlite3
import subprocess

from flask import Flask, Response, abort, jsonify, make_response, redirect, request, send_file, send_from_directory, url_for
from markupsafe import escape
from werkzeug.utils import secure_filename

from shop.views import shop

app = Flask(__name__)
app.register_blueprint(shop, url_prefix="/shop")
UPLOADS = "/srv/uploads"


@app.route("/hello/<name>")
def hello(name):
    if name == "admin":
        return f"<h1>Welcome back, {name}</h1>"  # clean: CWE-79
    if request.args.get("plain"):
        return f"<h1>Hello, {escape(name)}</h1>"  # clean: CWE-79
    return f"<h1>Hello, {name}</h1>"  # expect: CWE-79


@app.route("/missing")
def missing():
    return "<p>No page at %s</p>" % request.args["page"], 404  # expect: CWE-79


@app.post("/echo")
def echo():
    text = request.form["text"]
    if "json" in request.args:
        return jsonify(text=text)  # clean: CWE-79
    if "dict" in request.args:
        return {"text": text}  # clean: CWE-79
    if "plain" in request.args:
        return Response(text, mimetype="text/plain")  # clean: CWE-79
    if "later" in request.args:
        reply = make_response(text)  # clean: CWE-79
        reply.headers["Content-Type"] = "text/plain"
        return reply
    return make_response("<p>{}</p>".format(text))  # expect: CWE-79


@app.get("/plants/<int:number>/<genus>")
def plant(number, genus):
    cursor = sqlite3.connect("plants.db").cursor()
    cursor.execute(f"SELECT * FROM plants WHERE id = {number}")  # clean: CWE-89
    cursor.execute("SELECT * FROM plants WHERE genus = '" + genus + "'")  # expect: CWE-89
    cursor.execute("SELECT * FROM plants WHERE genus = ?", (genus,))  # clean: CWE-89
    cursor.execute(f"SELECT * FROM plants LIMIT {request.args.get('limit', 10, type=int)}")  # clean: CWE-89
    return jsonify(cursor.fetchall())


@app.get("/ping")
def ping():
    host = request.args.get("host", "localhost")
    os.system("ping -c 1 " + host)  # expect: CWE-78
    subprocess.run(f"ping -c 1 {host}", shell=True)  # expect: CWE-78
    subprocess.run(args=["sh", "-c", f"ping -c 1 {host}"])  # expect: CWE-78
    subprocess.run([host, "--version"])  # expect: CWE-78
    subprocess.run(["ping", "-c", "1", host])  # clean: CWE-78
    subprocess.run(["ping", "-c", "1"] + [host], shell=False)  # clean: CWE-78
    return ""


@app.route("/files/<path:name>", methods=["GET", "POST"])
def files(name):
    if request.method == "POST":
        upload = request.files["file"]
        upload.save(os.path.join(UPLOADS, upload.filename))  # expect: CWE-22
        upload.save(os.path.join(UPLOADS, secure_filename(upload.filename)))  # expect: CWE-434
    send_file(os.path.join(UPLOADS, name))  # expect: CWE-22
    send_from_directory(UPLOADS, name)  # clean: CWE-22
    path = os.path.realpath(os.path.join(UPLOADS, name))
    if not path.startswith(UPLOADS + os.sep):
        abort(404)
    return send_file(path)  # clean: CWE-22


@app.get("/leave")
def leave():
    target = request.args["next"]
    if target == "home":
        return redirect(url_for("hello", name=target))  # clean: CWE-601
    if "search" in request.args:
        return redirect("/search?q=" + target)  # clean: CWE-601
    return redirect(target)  # expect: CWE-601
