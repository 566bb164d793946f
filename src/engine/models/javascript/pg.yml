package: [pg, pg-pool, "@electric-sql/pglite"]
types:
  Root: [native]
  Connection:
    - new
    - Pool|Client|PoolClient|ClientBase|PGlite.new
    - ^Connection.connect.result
    - ^Connection.connect.arg0.param1
    - connect.args.param1
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters. Check a column's or a table's name against a list of your own.

    ```js
    await pool.query('SELECT name FROM plants WHERE genus = $1', [genus]);
    ```
sinks:
  - { on: Connection, call: query|exec, at: [arg0, arg0.text], kind: sql }
sanitisers:
  - { on: [Root, Connection], call: escapeLiteral|escapeIdentifier, clears: sql }
known:
  - { on: Connection, call: sql }
