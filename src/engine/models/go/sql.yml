language: go
package: database/sql
types:
  Database: [Open|OpenDB.result, DB|Tx|Conn.new, ^Database.Begin|BeginTx|Conn.result]
  Rows: [^Database.Query|QueryRow|QueryContext|QueryRowContext.result, Rows|Row.new]
  Statement: [^Database.Prepare|PrepareContext.result, Stmt.new]
fixes:
  sql: |
    Keep the text constant, and pass values as arguments. Check a column's name against a list of your own.

    ```go
    rows, err := db.QueryContext(ctx, "SELECT name FROM plants WHERE genus = $1", genus)
    ```
sources:
  - { on: Rows, at: Scan.result, fills: args, in: database, origin: stored }
sinks:
  - { on: Database, call: Query|QueryRow|Exec|Prepare, at: arg0, kind: sql }
  # An app often holds its database in an interface of its own.
  - { on: [Database, Any], call: QueryContext|QueryRowContext|ExecContext|PrepareContext, at: arg1, kind: sql }
known:
  - { on: [Rows, Statement], call: "*" }
  - { call: Named }
