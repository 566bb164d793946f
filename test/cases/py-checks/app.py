import os
import re
import shlex
from pathlib import Path
from urllib.parse import urlparse

import requests
from flask import Flask, abort, redirect, request

app = Flask(__name__)
ROOT = Path(__file__).parent / "files"
NAME = re.compile(r"(?P<stem>[a-z_]+)\Z", re.IGNORECASE)
WORD = r"\w+"
PROFILE = "https://api.example.com/users/{}"
STATION = "https://{}/today"


def require_word(*, text):
    if not text.isalnum():
        raise ValueError("not a word")


@app.get("/patterns")
def patterns():
    name = request.args["name"]
    if re.fullmatch(WORD, name):
        os.system(f"id {name}")  # clean: CWE-78
    if re.match(WORD, name):
        os.system(f"id {name}")  # expect: CWE-78
    if NAME.match(name) is not None:
        os.system(f"id {name}")  # clean: CWE-78
    if NAME.search(name):  # expect: CWE-1333
        os.system(f"id {name}")  # expect: CWE-78
    if re.match(r"^\w+$", name, re.MULTILINE):
        os.system(f"id {name}")  # expect: CWE-78
    os.system("id " + re.sub(r"[^\w]", "", name))  # clean: CWE-78
    os.system("id " + name.replace(r"[^\w]", ""))  # expect: CWE-78
    os.system("id " + re.search(r"(\d+)", name).group(1))  # clean: CWE-78
    os.system("id " + re.search(r"=(.+)", name).group(1))  # expect: CWE-78
    os.system("id " + shlex.quote(name))  # clean: CWE-78
    re.compile(name)  # expect: CWE-1333
    re.compile(re.escape(name))  # clean: CWE-1333
    require_word(text=name)
    os.system(f"id {name}")  # clean: CWE-78
    if request.args.get("tool") in ("ls", "pwd"):
        os.system(request.args.get("tool"))  # clean: CWE-78
        os.system(request.args.get("other"))  # expect: CWE-78
    return ""


@app.get("/paths")
def paths():
    name = request.args["name"]
    (ROOT / name).read_text()  # expect: CWE-22
    (ROOT / Path(name).name).read_text()  # clean: CWE-22
    open(os.path.join(ROOT, os.path.basename(name)))  # clean: CWE-22
    unresolved = ROOT / name
    if unresolved.is_relative_to(ROOT):
        unresolved.read_text()  # expect: CWE-22
    path = (ROOT / name).resolve()
    if path.is_relative_to(ROOT):
        path.read_text()  # clean: CWE-22
    if ROOT in path.parents:
        path.read_text()  # clean: CWE-22
    full = os.path.abspath(os.path.join("/srv", name))
    if os.path.commonpath(["/srv", full]) == "/srv":
        open(full)  # clean: CWE-22
    if ".." in name or name.startswith("/"):
        abort(400)
    open("/srv/" + name)  # clean: CWE-22
    return ""


@app.get("/addresses")
def addresses():
    address = request.args["address"]
    requests.get(PROFILE.format(address))  # clean: CWE-918
    requests.get(STATION.format(address))  # expect: CWE-918
    requests.Session().post(url=address)  # expect: CWE-918
    requests.get("https://api.example.com/", params={"q": address})  # clean: CWE-918
    if urlparse(address).hostname in {"api.example.com"}:
        requests.get(address)  # clean: CWE-918
    if not urlparse(address).netloc:
        return redirect(address)  # clean: CWE-601
    return redirect(address)  # expect: CWE-601
