package: oracledb
types:
  Pool: [^, createPool|getPool.result, Pool.new]
  Connection: [Connection.new, ^Pool.getConnection.result, ^Pool.getConnection.args.param1]
fixes:
  sql: |
    Keep the query's text constant, and pass values as bind variables.

    ```js
    await connection.execute('SELECT name FROM plants WHERE genus = :genus', { genus });
    ```
sinks:
  - { on: Connection, call: execute|executeMany|queryStream, at: arg0, kind: sql }
