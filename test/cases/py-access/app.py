from flask import Flask, jsonify
from flask_login import current_user, login_required
from flask_sqlalchemy import SQLAlchemy

app = Flask(__name__)
db = SQLAlchemy(app)


class Hive(db.Model):
    pass


@app.get("/hives")
@login_required
def own_hives():
    return jsonify(Hive.query.filter_by(keeper=current_user.id).all())


@app.get("/hives/<int:hive_id>")
@login_required
def one_hive(hive_id):
    return jsonify(Hive.query.get_or_404(hive_id))  # expect: CWE-639


@app.delete("/hives/<int:hive_id>")
@login_required
def remove_hive(hive_id):
    db.session.delete(Hive.query.filter_by(id=hive_id, keeper=current_user.id).one())


@app.get("/hives/export")  # expect: CWE-862
def export_hives():
    return jsonify(Hive.query.all())
