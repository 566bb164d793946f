package: yup
types:
  Schema: [Schema|ObjectSchema|AnySchema.new]
schemas:
  - { call: number|boolean|bool|date, is: safe }
  - { on: Schema, call: oneOf|uuid|datetime, is: safe }
  - { call: string, is: string }
  - { on: Schema, call: email, is: string, clears: [html, xxe] }
  - { call: mixed, is: any }
  - { call: object, is: object, of: arg0 }
  - { on: Schema, call: shape, is: object, of: arg0 }
  - { call: array, is: list, of: arg0 }
  - { on: Schema, call: of, is: list, of: arg0 }
  - { on: Schema, call: matches, is: pattern, of: arg0 }
  - on: Schema
    call:
      - required|optional|notRequired|nullable|defined|default|label|typeError|test|when|transform|strict|noUnknown
      - min|max|length|trim|lowercase|uppercase|url|integer|positive|moreThan|lessThan|pick|omit|partial
    is: same
    of: this
flows:
  - { on: Schema, call: validate|validateSync, from: arg0, keeps: true, schema: this }
  - { on: Schema, call: cast, from: arg0, keeps: true }
guards:
  - on: Schema
    call: validate|validateSync
    check: schema
    subject: arg0
    against: this
    passes: returns
    clears: nosql
  - { on: Schema, call: isValid|isValidSync, check: schema, subject: arg0, against: this, clears: nosql }
