package: "@prisma/client"
types:
  Client: [PrismaClient.new]
sinks:
  - { on: Client, call: $queryRawUnsafe|$executeRawUnsafe, at: arg0, kind: sql }
  - { call: Prisma.raw, at: arg0, kind: sql }
known:
  - { on: Client, call: ["*", "*.*"] }
