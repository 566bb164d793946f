package: "@prisma/client"
types:
  Root: [edge]
  Client: [PrismaClient.new, Prisma.TransactionClient.new, ^Client.$extends.result, ^Client.$transaction.arg0.param0]
fixes:
  sql: |
    Use `$queryRaw` as a tag, which sends each value as a parameter. Check a column's name against a list of your own.

    ```js
    await prisma.$queryRaw`SELECT name FROM plants WHERE genus = ${genus}`;
    ```
  nosql: |
    Build the filter yourself, from values of a known type.

    ```js
    await prisma.member.findMany({ where: { name: String(req.query.name) } });
    ```
  assignment: |
    Name the fields that the caller may set.

    ```js
    await prisma.member.update({ where: { id }, data: { name: req.body.name } });
    ```
sinks:
  - { on: Client, call: $queryRawUnsafe|$executeRawUnsafe, at: arg0, kind: sql }
  - { call: Prisma.raw, at: arg0, kind: sql }
  - { on: Client, call: "*.create|createMany|update|updateMany", at: arg0.data, kind: assignment }
  - { on: Client, call: "*.upsert", at: arg0.create|update, kind: assignment }
  - { on: Client, call: "*.findFirst|findMany|updateMany|deleteMany", at: arg0.where, kind: nosql, severity: medium }
flows:
  - { on: Client, call: $transaction, from: arg0.return, keeps: true }
known:
  - { on: Client, call: ["*", "*.*"] }
  - { call: Prisma.sql|join }
data:
  - { on: Client, at: "*", reads: find*|count|aggregate|groupBy, writes: create*|update*|upsert|delete* }
