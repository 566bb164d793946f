package: [sequelize, sequelize-typescript, "@sequelize/core"]
types:
  Root: [Sequelize]
  Database: [new, ^Model.sequelize, ^Record.sequelize, QueryInterface.new.sequelize]
  Helpers: [^, ^Database, ^Database.Sequelize, sql]
  Model:
    - Model
    - ModelStatic|ModelCtor.new
    - ^Database.define|model|import.result
    - ^Database.models.*
    - ^Model.scope|unscoped|schema|init.result
  Found: [^Model.findOne|findByPk|findById|create|build.result, ^Model.findAll|findOrCreate.result.element]
  Record: [^Model.new, ^Found]
fixes:
  sql: |
    Pass values as `replacements` or `bind`, or use a `where` object.

    ```js
    await sequelize.query('SELECT name FROM plants WHERE genus = :genus', { replacements: { genus } });
    ```
  assignment: |
    List the fields that the caller may set.

    ```js
    await member.update(req.body, { fields: ['name', 'bio'] });
    ```
sinks:
  - { on: Database, call: query, at: [arg0, arg0.query], kind: sql }
  - { on: Helpers, call: literal|fn, at: arg0, kind: sql }
  - {
      on: Model,
      call: create|bulkCreate|build|update|upsert,
      at: arg0,
      kind: assignment,
      unless: { arg1.fields: true },
    }
  - { on: Record, call: update|set, at: arg0, kind: assignment, unless: { arg1.fields: true } }
  - { on: Record, call: save, at: this, kind: assignment, unless: { arg0.fields: true } }
sanitisers:
  - { on: Database, call: escape, clears: sql }
flows:
  - { on: Model, from: arg0, to: [result, this], keeps: true }
  # A record has the methods of the class that found it.
  - { on: Model, call: findOne|findByPk|create|build, from: this.new, keeps: true }
  - { on: Model, call: scope|unscoped, from: this, keeps: true }
  - { on: Database, call: transaction, from: last.return, keeps: true }
known:
  - { on: Model, call: [^, "*"] }
  - { on: Record, call: get|getDataValue|setDataValue|reload|destroy|increment|decrement|toJSON|$get|$set|$add|$count }
  - { on: Helpers, call: where|col|cast|and|or|json }
  - { call: sql }
data:
  - on: Model
    reads: find*|count|max|min|sum|aggregate
    writes: create*|bulkCreate|update*|upsert|destroy*|restore|truncate|increment|decrement|findOrCreate*
    namedBy: define|model
  - { on: Record, writes: save*|update*|destroy*|restore|increment|decrement, namedBy: define|model }
