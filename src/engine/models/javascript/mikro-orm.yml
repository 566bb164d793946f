package:
  - "@mikro-orm/core"
  - "@mikro-orm/postgresql"
  - "@mikro-orm/mysql"
  - "@mikro-orm/mariadb"
  - "@mikro-orm/sqlite"
  - "@mikro-orm/knex"
types:
  Manager:
    - EntityManager|EntityRepository.new
    - MikroORM.new.em
    - MikroORM.init.result.em
    - ^Manager.fork|getRepository|getEntityManager|getConnection.result
    - ^Manager.transactional.arg0.param0
  Builder: [^Manager.createQueryBuilder|qb.result, ^Builder.*.result]
  knex#Builder: [^Manager.getKnex.result]
  <globals>#Rows: [^Builder]
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters.

    ```js
    await em.execute('SELECT name FROM plants WHERE genus = ?', [genus]);
    ```
  assignment: |
    Name the fields that the caller may set.

    ```js
    em.assign(member, { name: req.body.name });
    ```
sinks:
  - { on: Manager, call: execute, at: arg0, kind: sql }
  - { on: Builder, call: where|andWhere|orWhere|having, at: arg0, kind: sql }
  - { call: raw, at: arg0, kind: sql }
  - { on: Manager, call: create|assign|insert|upsert, at: arg1, kind: assignment }
  - { call: wrap.result.assign, at: arg0, kind: assignment }
known:
  - { on: [Manager, Builder], call: "*" }
  - { call: sql }
data:
  - {
      on: Manager,
      reads: find*|count,
      writes: create|insert*|upsert*|nativeUpdate|nativeDelete|persist*|remove*,
      name: arg0,
      namedBy: find*,
    }
