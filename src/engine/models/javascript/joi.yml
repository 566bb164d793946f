package: [joi, "@hapi/joi"]
types:
  Schema: [Schema|ObjectSchema|AnySchema.new]
schemas:
  - { call: number|boolean|bool|date|valid|forbidden, is: safe }
  - { on: Schema, call: valid|equal|alphanum|token|hex|guid|uuid|isoDate|creditCard|forbidden, is: safe }
  - { call: string|binary, is: string }
  - { on: Schema, call: email, is: string, clears: [html, xxe] }
  - { on: Schema, call: ip|hostname|domain, is: string, clears: [sql, command, code, path, html, template] }
  - { call: any, is: any }
  - { call: object, is: object, of: arg0 }
  - { on: Schema, call: keys, is: object, of: arg0 }
  - { on: Schema, call: append, is: object, of: arg0, extends: this }
  - { call: array, is: list }
  - { on: Schema, call: items, is: list, of: arg0 }
  - { on: Schema, call: pattern|regex, is: pattern, of: arg0 }
  - { on: [Root, Schema], call: alternatives|try, is: same, of: args }
  - on: Schema
    call:
      - required|optional|allow|default|empty|label|description|messages|error|custom|when|options|prefs|strict|unknown
      - min|max|length|trim|lowercase|uppercase|uri|base64|integer|positive|greater|less|iso|unique|single|or|xor|and|with
    is: same
    of: this
flows:
  - { on: Schema, call: validate, from: arg0, to: result.value, keeps: true, schema: this }
  - { on: Schema, call: validateAsync, from: arg0, keeps: true, schema: this }
  - { call: attempt, from: arg0, keeps: true, schema: arg1 }
  - { call: validate, from: arg0, to: result.value, keeps: true, schema: arg1 }
guards:
  # Code often goes on with the original object, in which Joi has refused unknown keys.
  - on: Schema
    call: validateAsync
    check: schema
    subject: arg0
    against: this
    passes: returns
    clears: &operators [nosql, assignment]
  - {
      on: Schema,
      call: validate,
      check: schema,
      subject: arg0,
      against: this,
      verdict: error,
      passes: "false",
      clears: *operators,
    }
  - { call: validate|attempt|assert, check: schema, subject: arg0, against: arg1, passes: returns, clears: *operators }
