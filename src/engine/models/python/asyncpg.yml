language: python
package: [asyncpg, databases]
types:
  Connection: [connect|create_pool|Database.result, Connection|Pool|Database.new, ^Connection.acquire|connection.result]
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters: `$1` for asyncpg, `:name` for databases.

    ```python
    rows = await connection.fetch("SELECT name FROM plants WHERE genus = $1", genus)
    ```
sinks:
  - {
      on: Connection,
      call: execute|executemany|execute_many|fetch|fetchrow|fetchval|fetch_all|fetch_one|fetch_val|iterate|prepare,
      at: arg0:query,
      kind: sql,
    }
