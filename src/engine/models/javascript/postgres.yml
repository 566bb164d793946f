package: postgres
types:
  Sql: [result, Sql|TransactionSql.new, ^Sql.begin|savepoint.args.param0, ^Sql.reserve.result]
fixes:
  sql: |
    Use `sql` as a tag, and `sql(name)` for a column's or a table's name.

    ```js
    await sql`SELECT name FROM plants WHERE genus = ${genus} ORDER BY ${sql(column)}`;
    ```
sinks:
  - { on: Sql, call: unsafe, at: arg0, kind: sql }
known:
  - { on: Sql, call: [^, json|array] }
