package: slonik-sql-tag-raw
fixes:
  sql: |
    Use Slonik's own tags, which send each value as a parameter.

    ```js
    sql.fragment`ORDER BY ${sql.identifier([column])}`;
    ```
sinks:
  - { call: raw, at: arg0, kind: sql }
