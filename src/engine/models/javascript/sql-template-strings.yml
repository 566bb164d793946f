package: [sql-template-strings, sql-template-tag, "@nearform/sql"]
types:
  Statement: [result, SQL.result, ^Statement.append.result]
fixes:
  sql: |
    Add only tagged text, whose values are sent as parameters.

    ```js
    query.append(SQL` AND genus = ${genus}`);
    ```
sinks:
  - { on: Statement, call: append, at: arg0, kind: sql }
  - { call: raw|unsafe, at: arg0, kind: sql }
known:
  - { call: [^, SQL|join|glue|quoteIdent] }
