package: valibot
schemas:
  - {
      call: number|bigint|boolean|date|literal|picklist|enum|uuid|ulid|cuid2|digits|decimal|isoDate|isoTimestamp|slug,
      is: safe,
    }
  - { call: string|url|email, is: string }
  - { call: any|unknown, is: any }
  - { call: regex, is: pattern, of: arg0 }
  - { call: object|strictObject, is: object, of: arg0 }
  - { call: array, is: list, of: arg0 }
  - { call: optional|nullable|nullish|partial|required|pick|omit, is: same, of: arg0 }
  - { call: union|variant, is: same, of: last.element }
  - { call: pipe, is: each, of: args }
flows:
  - { call: parse|parseAsync, from: arg1, keeps: true, schema: arg0 }
  - { call: safeParse|safeParseAsync, from: arg1, to: result.output, keeps: true, schema: arg0 }
guards:
  - { call: is, check: schema, subject: arg1, against: arg0, clears: nosql }
