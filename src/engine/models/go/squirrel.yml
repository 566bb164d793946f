language: go
package: github.com/Masterminds/squirrel
types:
  Builder: [^, StatementBuilder, SelectBuilder|UpdateBuilder|DeleteBuilder|StatementBuilderType.new, ^Builder.*.result]
sinks:
  - {
      on: Builder,
      call: Where|Having|From|Join|LeftJoin|RightJoin|Prefix|Suffix|Expr,
      at: arg0,
      kind: sql,
      notObjects: true,
    }
  - { on: Builder, call: Select|Columns|OrderBy|GroupBy, at: args, kind: sql }
