language: python
package: flask_sqlalchemy
types:
  Database: [SQLAlchemy.result|new]
  sqlalchemy#Sql: [^Database]
  sqlalchemy#Session: [^Database.session|engine, ^Database.get_engine.result]
  sqlalchemy#Model: [^Database.Model]
known:
  - { on: Database, call: get_or_404|first_or_404|one_or_404|paginate }
data:
  - { on: Database, reads: get_or_404, name: arg0 }
