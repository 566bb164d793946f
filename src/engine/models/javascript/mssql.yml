package: mssql
types:
  Pool: [^, connect.result, ConnectionPool|Transaction.new, ^Pool.connect|transaction.result]
  Request: [Request|PreparedStatement.new, ^Pool.request.result, ^Request.input|output.result]
fixes:
  sql: |
    Keep the query's text constant, and pass values with `input`.

    ```js
    await pool.request().input('genus', genus).query('SELECT name FROM plants WHERE genus = @genus');
    ```
sinks:
  - { on: [Pool, Request], call: query|batch|prepare, at: arg0, kind: sql }
known:
  - { on: Request, call: execute }
