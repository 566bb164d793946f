import hashlib
import logging
import os
import random
import re
import secrets
import traceback

import jwt
import ldap3
import requests
from Crypto.Cipher import AES
from flask import Flask, jsonify, make_response, request
from flask_cors import CORS
from ldap3.utils.conv import escape_filter_chars
from lxml import etree
from werkzeug.utils import secure_filename

app = Flask(__name__)
app.config["SESSION_COOKIE_HTTPONLY"] = False  # expect: CWE-1004
app.config["WTF_CSRF_ENABLED"] = False  # expect: CWE-352
CORS(app, supports_credentials=True)  # expect: CWE-942
CORS(app, supports_credentials=True, origins=["https://orchard.example"])  # clean: CWE-942
log = logging.getLogger(__name__)
directory = ldap3.Connection(os.environ["LDAP_URL"])
trees = etree.parse("trees.xml")
KEY = os.environ["KEY"]


def new_reset_token():
    return "".join(random.choice("abcdef") for _ in range(20))  # expect: CWE-338


def new_session_token():
    return secrets.token_hex()  # clean: CWE-338


def tree_of_the_day(names):
    return random.choice(names)  # clean: CWE-338


@app.post("/login")
def login():
    log.info("%s gave %s", request.form["name"], request.form["password"])  # expect: CWE-532
    digest = hashlib.md5(request.form["password"].encode()).hexdigest()  # expect: CWE-916
    label = hashlib.md5(request.data, usedforsecurity=False).hexdigest()  # clean: CWE-328
    sealed = AES.new(KEY, AES.MODE_ECB).encrypt(digest)  # expect: CWE-327
    reply = make_response(label)
    reply.set_cookie("auth", sealed)  # expect: CWE-1004
    reply.set_cookie("auth", sealed, httponly=True, secure=True)  # clean: CWE-1004
    return reply


@app.get("/growers")
def growers():
    name = request.args["name"]
    jwt.decode(request.cookies["auth"], options={"verify_signature": False})  # expect: CWE-347
    directory.search("ou=growers", f"(cn={name})")  # expect: CWE-90
    directory.search("ou=growers", f"(cn={escape_filter_chars(name)})")  # clean: CWE-90
    trees.xpath(f"//tree[@grower='{name}']")  # expect: CWE-643
    trees.xpath("//tree[@grower=$name]", name=name)  # clean: CWE-643
    re.fullmatch(r"(\w+ ?)+", name)  # expect: CWE-1333
    re.match(r"(\w+ ?)+", name)  # clean: CWE-1333
    try:
        requests.get("https://weather.example", verify=False)  # expect: CWE-295
    except OSError:
        return jsonify(error=traceback.format_exc())  # expect: CWE-209
    return jsonify(dict(os.environ))  # expect: CWE-200


@app.post("/photos")
def photos():
    photo = request.files["photo"]
    photo.save(os.path.join("static", secure_filename(photo.filename)))  # expect: CWE-434
    if allowed(photo.filename):
        photo.save(os.path.join("static", secure_filename(photo.filename)))  # clean: CWE-434
    return "ok"


def allowed(name):
    return "." in name and name.rsplit(".", 1)[1].lower() in {"png", "jpg"}


if os.environ.get("STAGE") == "local":
    app.debug = True  # clean: CWE-489

if __name__ == "__main__":
    app.run(debug=True)  # expect: CWE-489
