package: pg-promise
types:
  Main: [result, IMain.new]
  Database: [^Main.result, IDatabase|ITask.new, ^Database.task|tx|taskIf|txIf.args.param0, ^Database.connect.result]
fixes:
  sql: |
    Pass values as parameters, and a column's name with the `:name` filter.

    ```js
    await db.any('SELECT name FROM plants WHERE genus = $1 ORDER BY $2:name', [genus, column]);
    ```
sinks:
  - on: Database
    call: &queries query|none|one|oneOrNone|many|manyOrNone|any|~result|multi|multiResult|each|map
    at: [arg0, arg0.text]
    kind: sql
  - {
      on: Database,
      call: *queries,
      at: arg1,
      kind: sql,
      deep: true,
      when: { arg0: ["*$1:raw*", "*$1^*"] },
      unless: { arg0: "*$2*" },
    }
sanitisers:
  - { on: [Root, Main], call: [as.text|name|value|csv|number, helpers.*], clears: sql }
flows:
  - { on: [Root, Main], call: as.format, from: arg0 }
