package: "@nestjs/graphql"
sources:
  - { at: Args.result.decorated, in: argument }
