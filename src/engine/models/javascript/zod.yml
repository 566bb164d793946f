package: zod
types:
  Root: [z, v3, v4, mini, coerce, iso]
  Schema: [ZodType|ZodSchema|ZodTypeAny|ZodObject|AnyZodObject|Schema.new]
schemas:
  - call:
      - number|int|int32|bigint|boolean|stringbool|date|literal|enum|nativeEnum|null|undefined|void|never|nan
      - &formats uuid|uuidv4|uuidv7|guid|cuid|cuid2|ulid|nanoid|datetime|time|duration|base64url|hex|e164
    is: safe
  - { on: Schema, call: [*formats, date], is: safe }
  - { call: string|url|httpUrl|base64|jwt, is: string }
  - { on: Schema, call: url|base64|jwt, is: string }
  - { on: [Root, Schema], call: email, is: string, clears: [html, template, xxe, path] }
  - { on: [Root, Schema], call: ip|ipv4|ipv6|hostname, is: string, clears: [sql, command, code, path, html, template] }
  - { call: any|unknown, is: any }
  - { call: object|strictObject|looseObject, is: object, of: arg0 }
  - { call: array|set, is: list, of: arg0 }
  - { call: union|discriminatedUnion, is: same, of: last.element }
  - { call: optional|nullable|nullish|intersection, is: same, of: args }
  - { call: preprocess, is: same, of: arg1 }
  - { call: record|map|tuple|lazy|custom|instanceof, is: same }
  - { on: Schema, call: regex, is: pattern, of: arg0 }
  - { on: Schema, call: array, is: list, of: this }
  - { on: Schema, call: extend|safeExtend, is: object, of: arg0, extends: this }
  - { on: Schema, call: or|and|merge, is: same, of: [this, arg0] }
  - { on: Schema, call: pipe, is: same, of: arg0 }
  - on: Schema
    call:
      - optional|nullable|nullish|default|prefault|catch|describe|meta|brand|readonly|refine|superRefine|check|transform
      - min|max|length|nonempty|trim|toLowerCase|toUpperCase|startsWith|endsWith|includes|openapi|unwrap
      - int|positive|nonnegative|negative|nonpositive|gt|gte|lt|lte|multipleOf|finite|safe
      - strict|strip|passthrough|loose|catchall|partial|deepPartial|required|pick|omit
    is: same
    of: this
flows:
  - { on: Schema, call: parse|parseAsync, from: arg0, keeps: true, schema: this }
  - { on: Schema, call: safeParse|safeParseAsync|spa, from: arg0, to: result.data, keeps: true, schema: this }
  - { call: parse|parseAsync, from: arg1, keeps: true, schema: arg0 }
  - { call: safeParse|safeParseAsync, from: arg1, to: result.data, keeps: true, schema: arg0 }
guards:
  - on: Schema
    call: parse|parseAsync
    check: schema
    subject: arg0
    against: this
    passes: returns
    clears: nosql
  - on: Schema
    call: safeParse|safeParseAsync|spa
    check: schema
    subject: arg0
    against: this
    verdict: success
    clears: nosql
  - on: Schema
    call: safeParse|safeParseAsync|spa
    check: schema
    subject: arg0
    against: this
    verdict: error
    passes: "false"
    clears: nosql
