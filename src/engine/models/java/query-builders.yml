language: java
package: [org.jooq, org.jdbi, com.baomidou, org.bson, com.mongodb]
types:
  Wrapper:
    [QueryWrapper|LambdaQueryWrapper|UpdateWrapper|LambdaUpdateWrapper.new, ^Wrapper.eq|ne|like|in|ge|le|gt|lt.result]
sinks:
  - { call: [DSL.sql|field|condition|table, DSLContext.new.fetch|execute|resultQuery|query], at: arg0, kind: sql }
  - { call: Handle.new.createQuery|createUpdate|execute|select, at: arg0, kind: sql }
  - { on: Wrapper, call: apply|last|having|setSql|exists, at: arg0, kind: sql }
  - { on: Wrapper, call: inSql|notInSql, at: arg1, kind: sql }
  - { call: [Document|BasicDBObject.parse, Filters.where], at: arg0, kind: nosql, text: true }
