package: objection
types:
  Query: [Model.query|relatedQuery|knex.result, Model.new.$query|$relatedQuery.result, ^Query.*.result]
  knex#Builder: [^Query]
fixes:
  sql: |
    Pass values as bindings.

    ```js
    await Plant.query().where(raw('lower(genus) = ?', [genus]));
    ```
  assignment: |
    Name the columns that the caller may set.

    ```js
    await Member.query().patchAndFetchById(id, { name: req.body.name });
    ```
sinks:
  - { call: [raw, Model.raw], at: arg0, kind: sql }
  - { on: Query, call: patch|patchAndFetch|insertAndFetch|insertGraph|upsertGraph, at: arg0, kind: assignment }
  - { on: Query, call: patchAndFetchById|updateAndFetchById, at: arg1, kind: assignment }
known:
  - { call: ref|val }
