package: [sqlite3, sqlite]
types:
  Root: [verbose.result]
  Database: [Database.new, cached.Database.result, open.result, ^Database.run|exec|each|serialize.result]
  Statement: [^Database.prepare.result, ^Statement.bind.result]
  # This is node:sqlite, whose name is also a package's.
  better-sqlite3#Database: [DatabaseSync.new]
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters.

    ```js
    db.all('SELECT name FROM plants WHERE genus = ?', [genus], done);
    ```
sinks:
  - { on: Database, call: run|get|all|each|map|exec|prepare, at: arg0, kind: sql }
known:
  - { on: Statement, call: run|get|all|each }
