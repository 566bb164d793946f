package: [pg, pg-pool]
types:
  Connection: [new, Pool|Client|PoolClient|ClientBase.new, ^Connection.connect.result, ^Connection.connect.arg0.param1]
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters. Check a column's or a table's name against a list of your own.

    ```js
    await pool.query('SELECT name FROM plants WHERE genus = $1', [genus]);
    ```
sinks:
  - { on: Connection, call: query, at: [arg0, arg0.text], kind: sql }
sanitisers:
  - { call: escapeLiteral|escapeIdentifier, clears: sql }
  - { on: Connection, call: escapeLiteral|escapeIdentifier, clears: sql }
