language: ruby
package: [PG, SQLite3, Mysql2]
types:
  Connection: [connect.result, Connection|Database|Client.new, Connection|Database.open.result]
fixes:
  sql: |
    Keep the text constant, and pass values beside it.

    ```ruby
    db.execute("SELECT name FROM plants WHERE genus = ?", [genus])
    ```
sinks:
  - {
      on: Connection,
      call: exec|exec_params|async_exec|query|execute|execute2|execute_batch|get_first_row|get_first_value,
      at: arg0,
      kind: sql,
    }
  - { on: Connection, call: prepare, at: last, kind: sql }
sanitisers:
  - { on: Connection, call: escape|escape_string|escape_literal|escape_identifier|quote_ident, clears: sql }
