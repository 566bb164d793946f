package: [mysql, mysql2, mysql2/promise, promise-mysql, mariadb, mariadb/callback, sqlstring, "@planetscale/database"]
types:
  Connection:
    - createConnection|createPool|createPoolCluster|connect.result
    - Connection|Pool|PoolConnection|Client.new
    - ^Connection.promise|getConnection|of.result
    - ^Connection.getConnection.args.param1
fixes:
  sql: |
    Keep the query's text constant. Use `?` for each value, and `??` or a list of your own for a column's name.

    ```js
    await connection.query('SELECT name FROM plants WHERE genus = ?', [String(genus)]);
    ```
sinks:
  - { on: Connection, call: query|execute|prepare|batch|queryStream, at: [arg0, arg0.sql], kind: sql }
  - { call: raw, at: arg0, kind: sql }
  - on: Connection
    call: query
    at: [arg1, arg1.0]
    kind: assignment
    when: { arg0: ["*set ?", "*set ? where*"] }
    fix: |
      `SET ?` writes every key of the object. Name the fields that the caller may set.

      ```js
      await connection.query('UPDATE members SET ? WHERE id = ?', [{ name, bio }, id]);
      ```
sanitisers:
  - { on: [Root, Connection], call: escape|escapeId, clears: sql }
flows:
  - { on: [Root, Connection], call: format, from: arg0 }
  - { on: [Root, Connection], call: format, from: arg1, clears: sql, marks: embedded }
