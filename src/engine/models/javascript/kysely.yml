package: kysely
types:
  Builder: [Kysely|Transaction|ExpressionBuilder.new, ^Builder.*.result, ^Builder.execute.arg0.param0]
  <globals>#Rows: [^Builder]
fixes:
  sql: |
    Use `sql` as a tag, and `sql.ref` for a column that you have checked against a list of your own.

    ```js
    await sql`SELECT name FROM plants WHERE genus = ${genus}`.execute(db);
    ```
  assignment: |
    Name the columns that the caller may set.

    ```js
    await db.updateTable('members').set({ name: req.body.name }).where('id', '=', id).execute();
    ```
sinks:
  - { call: sql|CompiledQuery.raw, at: arg0, kind: sql }
  - { on: Builder, call: values|set, at: arg0, kind: assignment }
known:
  - { call: [sql, sql.*] }
  - { on: Builder, call: "*" }
data:
  - {
      on: Builder,
      reads: selectFrom|*Join,
      writes: insertInto|replaceInto|mergeInto|updateTable|deleteFrom,
      name: arg0,
    }
