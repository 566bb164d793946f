package: slonik
types:
  Connection: [createPool.result, DatabasePool|CommonQueryMethods.new, ^Connection.connect|transaction.arg0.param0]
known:
  - { on: Connection, call: "*" }
  - { call: [sql, sql.*, sql.type|typeAlias.result] }
