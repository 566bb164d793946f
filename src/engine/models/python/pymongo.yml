language: python
package: [pymongo, motor, flask_pymongo]
types:
  Client: [MongoClient|AsyncMongoClient.result|new, motor_asyncio.AsyncIOMotorClient.result|new, PyMongo.result.cx]
  Database: [^Client.*, ^Client.get_database|get_default_database.result, PyMongo.result.db, database.Database.new]
  Collection: [^Database.*, ^Database.get_collection.result, collection.Collection.new]
fixes:
  nosql: |
    Make sure that the value is text, so that it can't be an operator, and keep input out of `$where`.

    ```python
    users.find_one({"name": str(body["name"])})
    ```
sinks:
  - on: Collection
    call: &queries find|find_one|count_documents|update_one|update_many|replace_one|delete_one|delete_many|find_one_and_update|find_one_and_replace|find_one_and_delete|aggregate
    at: arg0:filter
    kind: nosql
    deep: true
    safeUnder: [$eq, $in, $nin, $ne, $gt, $gte, $lt, $lte]
  - { on: Collection, call: *queries, at: arg0:filter.$where, kind: nosql, text: true }
known:
  - { on: Collection, call: insert_one|insert_many|distinct }
data:
  - on: Collection
    reads: find*|count_documents|distinct|aggregate
    writes: insert*|update*|delete*|replace_one|bulk_write|find_one_and_*
    namedBy: get_collection
