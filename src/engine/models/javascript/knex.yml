package: knex
types:
  Root: [knex, Knex]
  Builder:
    - result
    - new
    - Transaction|QueryBuilder.new
    - ^Builder.result
    - ^Builder.*.result
    - ^Builder.schema
    - ^Builder.transaction|where|andWhere|orWhere|modify|whereExists.arg0.param0|this
  <globals>#Rows: [^Builder]
fixes:
  sql: |
    Pass values as bindings: `?` for a value, and `??` for a column's name.

    ```js
    await knex('plants').whereRaw('lower(genus) = ?', [genus]).orderByRaw('?? desc', [column]);
    ```
  assignment: |
    Name the columns that the caller may set.

    ```js
    await knex('members').where({ id }).update({ name: req.body.name, bio: req.body.bio });
    ```
sinks:
  - on: Builder
    call: raw|whereRaw|orWhereRaw|andWhereRaw|havingRaw|orHavingRaw|orderByRaw|groupByRaw|joinRaw|fromRaw
    at: arg0
    kind: sql
  - { on: Builder, call: insert|update, at: arg0, kind: assignment }
known:
  - { on: Builder, call: [^, "*"] }
data:
  - { on: Builder, reads: from|join|*Join, name: arg0 }
  - { on: Builder, writes: into, name: arg0 }
  - on: Builder
    reads: select|first|pluck|count|where*|orderBy|find*
    writes: insert*|update*|upsert*|patch*|del|delete*|increment|decrement|truncate
    namedBy: ^|table|from
