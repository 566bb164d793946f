from flask import Blueprint, jsonify, render_template, request
from orchard.store import find_member

members = Blueprint("members", __name__)


class Member:
    def as_json(self):
        return {"name": self.name, "password": self.password}


@members.post("/members")
def sign_in():
    member = find_member(request.form["name"])
    if request.form["password"] != request.form["confirm_password"]:  # clean: CWE-256
        return "The passwords differ"
    if member.password != request.form.get("password"):  # expect: CWE-256
        return "Wrong password"
    if request.cookies.get("role") == "admin":  # expect: CWE-565
        return jsonify(member.as_json())  # expect: CWE-200
    if request.cookies.get("theme") == "dark":  # clean: CWE-565
        return render_template("map.html", zoom=request.args["zoom"])
    return "ok"


def reset_from_terminal(name, password):
    print(f"The password of {name} is now {password}")  # clean: CWE-532
