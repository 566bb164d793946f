package: [mongodb, bson, monk, mongojs, nedb, nedb-promises, "@seald-io/nedb"]
types:
  Client: [MongoClient.new|result, MongoClient.connect.result, MongoClient.connect.args.param1, ^Client.connect.result]
  Collection:
    [Collection.new, new, create.result, result.get.result, ^Any.collection.result, ^Any.collection.args.param1]
  Cursor: [^Collection.find|aggregate.result, ^Cursor.*.result]
  Queries: [^Collection]
  <globals>#Rows: [^Cursor]
fixes:
  nosql: |
    Make sure that each value is text, or compare it with `$eq`. Never pass a request's object as the filter.

    ```js
    const member = await members.findOne({ email: { $eq: req.body.email } });
    ```
  assignment: |
    Name the fields that the caller may set.

    ```js
    const { name, bio } = req.body;
    await members.updateOne({ _id: id }, { $set: { name, bio } });
    ```
  regex: |
    Escape the input, so that it matches only itself.

    ```js
    await members.find({ name: { $regex: escapeStringRegexp(text) } });
    ```
sinks:
  - on: Queries
    call: &filtering
      - find|findOne|count|countDocuments|exists|remove|deleteOne|deleteMany|update|updateOne|updateMany|replaceOne
      - findOneAndUpdate|findOneAndReplace|findOneAndDelete|findOneAndRemove|findAndModify|findAsync|findOneAsync
    at: arg0
    kind: nosql
    deep: true
    unless: { last.sanitizeFilter: true }
    safeUnder: &literal [$eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $regex, $options, $search, $size, $exists, $where]
  - { on: Queries, call: distinct, at: arg1, kind: nosql, deep: true, safeUnder: *literal }
  - { on: Queries, call: aggregate, at: arg0.element.$match, kind: nosql, deep: true, safeUnder: *literal }
  - { on: Queries, call: aggregate, at: [arg0, arg0.element], kind: nosql }
  - on: Queries
    call: *filtering
    at: arg0.$where
    kind: nosql
    text: true
    fix: |
      `$where` runs its text as JavaScript in the database. Use query operators instead.

      ```js
      await orders.find({ total: { $gt: Number(minimum) } });
      ```
  - { on: Queries, call: mapReduce, at: arg0|arg1, kind: nosql, text: true }
  - { on: Queries, call: find|findOne|countDocuments, at: arg0.*.$regex, kind: regex, when: { arg0.*.$regex: true } }
  - { on: Collection, call: insert|insertOne|insertMany|save, at: arg0, kind: assignment }
  - on: Queries
    call: update|updateOne|updateMany|replaceOne|findOneAndUpdate|findOneAndReplace|findByIdAndUpdate
    at: [arg1, arg1.$set]
    kind: assignment
guards:
  - { call: ObjectId|ObjectID.isValid, check: safe, subject: arg0, clears: [sql, command, code, path, html] }
known:
  - { on: [Client, Collection, Cursor], call: "*" }
  - { call: [ObjectId|ObjectID|UUID, ObjectId|ObjectID.*] }
data:
  - on: Collection
    reads: find*|count*|distinct|aggregate|estimatedDocumentCount
    writes: insert*|update*|delete*|remove|save|replaceOne|bulkWrite|findOneAnd*|findAndModify
    namedBy: collection|get
