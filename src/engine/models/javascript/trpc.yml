package: "@trpc/server"
types:
  Builder: [initTRPC, ^Builder.context|meta.result]
  Procedure: [^Builder.create.result.procedure, ^Procedure.input|output|use|meta|concat.result]
sources:
  - { on: Procedure, at: query|mutation|subscription.arg0.param0.input, in: argument, shape: any }
schemas:
  - { on: Procedure, call: input, is: same, of: arg0, extends: this }
  - { on: Procedure, call: output|use|meta, is: same, of: this }
mounts:
  - { on: Builder, call: create.result.router, parent: result, child: arg0 }
routes:
  - { on: Procedure, call: query, method: QUERY, handlers: arg0, validates: { argument: this } }
  - { on: Procedure, call: mutation, method: MUTATION, handlers: arg0, validates: { argument: this } }
  - { on: Procedure, call: subscription, method: SUBSCRIPTION, handlers: arg0, validates: { argument: this } }
