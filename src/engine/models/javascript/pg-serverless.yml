package: ["@vercel/postgres", "@neondatabase/serverless"]
types:
  Tag: [sql, neon.result]
  pg#Connection: [^Tag, db, createPool|createClient.result, Pool|Client|VercelPool|VercelPoolClient.new]
fixes:
  sql: |
    Use the function as a tag, with no brackets. It then sends each value as a parameter.

    ```js
    await sql`SELECT name FROM plants WHERE genus = ${genus}`;
    ```
sinks:
  - { on: Tag, call: [^, unsafe], at: arg0, kind: sql }
