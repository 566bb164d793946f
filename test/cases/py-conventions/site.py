from flask import Flask, request
from flask_restful import Api, Resource

app = Flask(__name__)
api = Api(app, prefix="/v1")


@app.get("/plain")
def plain():
    return request.args["text"], 200, {"Content-Type": "text/plain"}  # clean: CWE-79


class Sum(Resource):
    def get(self, text):
        return eval(text)  # expect: CWE-94


api.add_resource(Sum, "/sums/<text>")
