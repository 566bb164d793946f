import contextlib
import functools
import os
from dataclasses import dataclass

from flask import Flask, g, request
from helpers import *

app = Flask(__name__)
last_search = ""
LISTING = "ls %s"


@dataclass
class Job:
    name: str
    folder: str = "/tmp"

    @property
    def command(self):
        return f"make {self.name}"

    @classmethod
    def named(cls, name):
        return cls(name=name)

    @staticmethod
    def run(command):
        os.system(command)  # expect: CWE-78


class Tool:
    def __init__(self, target, *, flags=""):
        self.target = target
        self.flags = flags


class Linter(Tool):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)


class Formatter(Tool):
    def __init__(self, flags):
        Tool.__init__(self, "src", flags=flags)


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


@logged
def shout(text):
    return text.upper()


@logged
def whisper(text):
    os.system("echo " + text)  # clean: CWE-78


@contextlib.contextmanager
def borrowed(value):
    yield value


def words(text):
    yield from text.split()


def remember(text):
    global last_search
    last_search = text


def refuse(text):
    raise ValueError(f"no such job: {text}")


@app.before_request
def identify():
    g.agent = request.headers["User-Agent"]
    g.started = "now"


@app.get("/classes")
def classes():
    name = request.args["name"]
    job = Job.named(name)
    os.system(job.command)  # expect: CWE-78
    os.system(f"ls {job.folder}")  # clean: CWE-78
    Job.run(name)
    os.system(Linter(name).target)  # expect: CWE-78
    os.system(Linter(name).flags)  # clean: CWE-78
    os.system(Linter("src", flags=name).flags)  # expect: CWE-78
    os.system(Formatter(name).flags)  # expect: CWE-78
    os.system(Formatter(name).target)  # clean: CWE-78
    return ""


@app.get("/functions")
async def functions():
    name = request.args["name"]
    os.system(shout(name))  # expect: CWE-78
    whisper("hello")
    os.system(second("a", name))  # expect: CWE-78
    os.system(second(name, "b"))  # clean: CWE-78
    os.system(second(**{"a": "a", "b": name}))  # expect: CWE-78
    os.system(second(*[name, "b"]))  # clean: CWE-78
    os.system(functools.partial(second, "a")(name))  # expect: CWE-78
    os.system(functools.partial(second, name)("b"))  # clean: CWE-78
    os.system(option(colour=name))  # expect: CWE-78
    os.system(option(size=name))  # clean: CWE-78
    os.system((lambda name=name: name)())  # expect: CWE-78
    with borrowed(name) as value:
        os.system(value)  # expect: CWE-78
    for word in words(name):
        os.system(word)  # expect: CWE-78
    try:
        refuse(name)
    except ValueError as error:
        os.system(f"logger {error}")  # expect: CWE-78

    found = ""

    def find():
        nonlocal found
        found = name

    find()
    os.system(found)  # expect: CWE-78
    remember(name)
    return ""


@app.get("/state")
def state():
    os.system("grep " + last_search)  # expect: CWE-78
    os.system("logger " + g.agent)  # expect: CWE-78
    os.system("logger " + g.started)  # clean: CWE-78
    return ""


@app.get("/values")
def values():
    name = request.args["name"]
    first, (inner, *rest) = "ls", (name, "a")
    os.system(first)  # clean: CWE-78
    os.system(inner)  # expect: CWE-78
    settings = dict(tool="ls", target=name)
    os.system(settings.get("tool"))  # clean: CWE-78
    os.system(settings.get("target", "."))  # expect: CWE-78
    os.system("%(tool)s" % settings)  # clean: CWE-78
    os.system("{tool} {target}".format(**settings))  # expect: CWE-78
    os.system("{0}".format("ls", name))  # clean: CWE-78
    os.system(LISTING % name)  # expect: CWE-78
    os.system(" ".join(part.strip() for part in name.split(",")))  # expect: CWE-78
    os.system({"list": "ls", "where": "pwd"}.get(name, "true"))  # clean: CWE-78
    if 1 < 2 < 1:
        os.system(name)  # clean: CWE-78
    match name.split():
        case ["go", place]:
            os.system("cd " + place)  # expect: CWE-78
    match name:
        case "ls" | "pwd":
            os.system(name)  # clean: CWE-78
        case other:
            os.system(other)  # expect: CWE-78
    return ""
