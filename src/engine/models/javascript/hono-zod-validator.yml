package: "@hono/zod-validator"
schemas:
  - { call: zValidator, is: same, of: arg1 }
