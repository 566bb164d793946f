package: drizzle-orm
types:
  Database:
    - "*.drizzle.result"
    - "*.NodePgDatabase|PostgresJsDatabase|MySql2Database|BetterSQLite3Database|LibSQLDatabase.new"
    - ^Database.transaction.arg0.param0
  Builder: [^Database.select|selectDistinct|insert|update|delete|with.result, ^Builder.*.result]
  <globals>#Rows: [^Builder]
fixes:
  sql: |
    Use `sql` as a tag, and `sql.identifier` for a column's name.

    ```js
    await db.execute(sql`SELECT name FROM plants WHERE genus = ${genus} ORDER BY ${sql.identifier(column)}`);
    ```
  assignment: |
    Name the columns that the caller may set.

    ```js
    await db.update(members).set({ name: req.body.name }).where(eq(members.id, id));
    ```
sinks:
  - { call: sql.raw, at: arg0, kind: sql }
  - { on: Database, call: execute|run|all|get, at: arg0, kind: sql }
  - { on: Builder, call: values|set, at: arg0, kind: assignment }
known:
  - { call: ["*", sql.*] }
  - { on: Database, call: query.*.* }
  - { on: Builder, call: "*" }
data:
  - { on: Builder, reads: from|*Join, name: arg0, namedBy: "*Table" }
  - { on: Database, writes: insert|update|delete, name: arg0, namedBy: "*Table" }
  - { on: Database, at: query.*, reads: find* }
