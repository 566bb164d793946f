package: "@libsql/client"
types:
  Client: [createClient.result, Client.new, ^Client.transaction.result]
fixes:
  sql: |
    Keep the query's text constant, and pass values as `args`.

    ```js
    await client.execute({ sql: 'SELECT name FROM plants WHERE genus = ?', args: [genus] });
    ```
sinks:
  - { on: Client, call: execute|executeMultiple|batch, at: [arg0, arg0.sql|element, arg0.element.sql], kind: sql }
