package: type-graphql
sources:
  - { at: Arg|Args.result.decorated, in: argument }
