package: [better-sqlite3, libsql, "bun:sqlite"]
types:
  Database: [new, result, Database.new]
  Statement: [^Database.prepare|query.result, ^Statement.bind|pluck|raw|expand.result]
fixes:
  sql: |
    Keep the statement's text constant, and pass values when you run it.

    ```js
    db.prepare('SELECT name FROM plants WHERE genus = ?').all(genus);
    ```
sinks:
  - { on: Database, call: prepare|exec|pragma|query|run, at: arg0, kind: sql }
flows:
  - { on: Database, call: transaction, from: arg0, keeps: true }
known:
  - { on: Statement, call: run|get|all|iterate|values }
