# What holds for data stores in general, and for a client that reaches the code in a way that we can't follow.
package: <globals>
types:
  # A query builder stands for its rows too. Models match all its methods, so these keep the language's own working.
  Rows: [^Rows]
sinks:
  - on: Any
    call: query|execute
    at: arg0
    kind: sql
    when: { arg0: ["select *", "select\n*", "insert into *", "update *", "delete from *", "with *"] }
  - on: Any
    call: $queryRawUnsafe|$executeRawUnsafe|whereRaw|orWhereRaw|andWhereRaw|havingRaw|orderByRaw|groupByRaw|joinRaw
    at: arg0
    kind: sql
flows:
  - { on: Rows, call: then|catch|reduce, from: args.return, keeps: true }
  - { on: Rows, call: map, from: arg0.return, to: result.element, keeps: true }
  - { on: Rows, call: join, from: this.element, marks: embedded }
known:
  - on: Any
    call:
      - findOne|findAll|findById|findByPk|findOneBy|findOneOrFail|findAndCount|findAndCountAll|findOrCreate|countDocuments
      - findUnique|findUniqueOrThrow|findFirst|findFirstOrThrow|findMany|findOneAndUpdate|findByIdAndUpdate
