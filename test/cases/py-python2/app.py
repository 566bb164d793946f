import commands
from flask import Flask, request

app = Flask(__name__)


@app.route("/")
def index():
    try:
        code = request.args["code"]
        print "running", code
        exec code  # expect: CWE-94
    except SyntaxError, error:
        commands.getoutput("logger failed")  # clean: CWE-78
    return commands.getoutput(u"echo %s" % request.args["text"])  # expect: CWE-78
