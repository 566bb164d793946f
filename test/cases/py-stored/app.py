import html
import os
import sqlite3

from flask import Flask, render_template, request, session
from werkzeug.security import generate_password_hash

from store import db

app = Flask(__name__)
app.jinja_env.autoescape = False  # expect: CWE-79
ledger = sqlite3.connect("ledger.db")


class Note(db.Model):
    pass


class Grower(db.Model):
    pass


@app.post("/notes")
def add_note():
    db.session.add(Note(text=request.form["text"], title=html.escape(request.form["title"])))
    db.session.add(Grower(password=request.form["password"]))  # expect: CWE-256
    db.session.add(Grower(password=generate_password_hash(request.form["password"])))  # clean: CWE-256
    ledger.execute("INSERT INTO crates (weight, label) VALUES (?, ?)", (12, request.form["label"]))
    session["printer"] = request.form["printer"]
    return "ok"


@app.get("/notes")
def notes():
    return render_template("notes.html", notes=Note.query.order_by(Note.id).all())


@app.get("/crates")
def crates():
    cursor = ledger.cursor()
    cursor.execute("SELECT weight, label FROM crates")
    for weight, label in cursor.fetchall():
        ledger.execute(f"UPDATE totals SET n = n + 1 WHERE label = '{label}'")  # expect: CWE-89
        ledger.execute(f"UPDATE totals SET n = n + 1 WHERE weight = {weight}")  # clean: CWE-89
    os.system("lp -d " + session["printer"])  # expect: CWE-78
    os.system("lp -d " + session["office"])  # clean: CWE-78
    return "ok"
