package: "@pothos/core"
types:
  Builder: [new]
  Fields:
    - ^Builder.queryField|mutationField|subscriptionField.arg1.param0
    - ^Builder.queryFields|mutationFields|subscriptionFields.arg0.param0
    - ^Builder.queryType|mutationType|subscriptionType|objectType|prismaObject.args.fields.param0
    - ^Builder.objectRef.result.implement.arg0.fields.param0
  graphql#Resolver:
    [^Fields.field|string|int|float|boolean|id|stringList|intList|idList|connection.arg0.resolve|subscribe]
