package: [mysql, mysql2, mysql2/promise]
types:
  Connection:
    [
      createConnection|createPool.result,
      Connection|Pool|PoolConnection.new,
      ^Connection.promise|getConnection.result,
      ^Connection.getConnection.arg0.param1,
    ]
sinks:
  - { on: Connection, call: query|execute, at: [arg0, arg0.sql], kind: sql }
