import base64
import json
import os
import pickle
import tarfile
import xml.sax
import zipfile
from xml.dom import pulldom

import pymongo
import yaml
from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from lxml import etree

app = Flask(__name__)
db = SQLAlchemy(app)
users = pymongo.MongoClient().shop["users"]


class Plant(db.Model):
    genus = db.Column(db.String)


@app.post("/parse")
def parse():
    pickle.loads(base64.b64decode(request.cookies["state"]))  # expect: CWE-502
    json.loads(request.data)  # clean: CWE-502
    yaml.load(request.data, Loader=yaml.Loader)  # expect: CWE-502
    yaml.load(request.data, Loader=yaml.SafeLoader)  # clean: CWE-502
    eval(request.form["sum"])  # expect: CWE-94
    etree.fromstring(request.data, etree.XMLParser(resolve_entities=True))  # expect: CWE-611
    etree.fromstring(request.data, etree.XMLParser(resolve_entities=False))  # clean: CWE-611
    open_parser, closed_parser = xml.sax.make_parser(), xml.sax.make_parser()
    open_parser.setFeature(xml.sax.handler.feature_external_ges, True)
    pulldom.parseString(request.data, parser=open_parser)  # expect: CWE-611
    pulldom.parseString(request.data, parser=closed_parser)  # clean: CWE-611
    return ""


@app.post("/unpack")
def unpack():
    with tarfile.open(fileobj=request.files["archive"]) as archive:
        archive.extractall("/srv/out")  # expect: CWE-22
        archive.extractall("/srv/out", filter="data")  # clean: CWE-22
    with zipfile.ZipFile(request.files["archive"]) as archive:
        archive.extractall("/srv/out")  # clean: CWE-22
        for name in archive.namelist():
            open(os.path.join("/srv/out", name), "wb")  # expect: CWE-22
    return ""


@app.post("/find")
def find():
    body = request.get_json()
    users.find_one({"name": body["name"]})  # expect: CWE-943
    users.find_one({"name": str(body["name"])})  # clean: CWE-943
    users.find_one({"name": request.args["name"]})  # clean: CWE-943
    users.find({"$where": f"this.name == '{request.args['name']}'"})  # expect: CWE-943
    db.session.execute(f"SELECT * FROM plant WHERE genus = '{body['genus']}'")  # expect: CWE-89
    db.session.execute(db.select(Plant).where(Plant.genus == body["genus"]))  # clean: CWE-89
    plant = Plant.query.filter_by(genus=body["genus"]).first()
    return f"<p>{plant.genus}</p>"  # clean: CWE-79
