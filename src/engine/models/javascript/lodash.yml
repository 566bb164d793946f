package: [lodash, lodash-es, underscore, es-toolkit/compat]
types:
  Root: [_]
fixes:
  prototype: |
    Old releases of lodash follow `__proto__`, and any release lets the caller choose what is overwritten. Keep lodash up to date, and name the keys that you accept.

    ```js
    _.merge(settings, _.pick(req.body, ['theme', 'language']));
    ```
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    _.template('Hello, <%- name %>')({ name });
    ```
sinks:
  - { call: template, at: arg0, kind: template }
  - { call: set|setWith|update|updateWith, at: arg1, kind: prototype, text: true, severity: medium }
  - { call: zipObjectDeep, at: arg0, kind: prototype, text: true, severity: medium }
  - { call: merge|mergeWith|defaultsDeep, at: arg1+, kind: prototype, severity: medium }
sanitisers:
  - { call: escape, clears: [html, xxe] }
  - { call: escapeRegExp, clears: regex }
  - {
      call: toNumber|toInteger|toSafeInteger|toFinite|parseInt|clamp|size|sum|sumBy|camelCase|kebabCase|snakeCase|startCase,
      clears: all,
    }
flows:
  - { call: unescape, from: arg0, restores: [html, xxe] }
  - {
      call: trim|trimStart|trimEnd|toLower|toUpper|toString|capitalize|upperFirst|lowerFirst|deburr|truncate|pad|padStart|padEnd|replace|join,
      from: arg0,
    }
  - { call: split, from: arg0, to: result.element, cuts: true }
  - { call: template.result, from: arg0, marks: embedded, clears: html }
  - {
      call: clone|cloneDeep|identity|defaultTo|omitBy|pickBy|memoize|once|debounce|throttle|castArray,
      from: arg0,
      keeps: true,
    }
  - { call: pick|omit, from: arg0, keeps: true, clears: [assignment, prototype] }
  - { call: assign|assignIn|extend|defaults|merge|mergeWith|defaultsDeep, from: args, keeps: true }
  - { call: assign|assignIn|extend|defaults|merge|mergeWith|defaultsDeep, from: arg1+, to: arg0, keeps: true }
  - { call: get|result, from: [arg0.*, arg2], keeps: true }
  - { call: set, from: arg2, to: arg0.*, keeps: true }
  - { call: keys, from: arg0, to: result.element, keys: true }
  - { call: values, from: arg0.*, to: result.element, keeps: true }
  - { call: toPairs|entries, from: arg0.*, to: result.element.1, keeps: true }
  - { call: first|head|last|nth|sample|find|findLast|minBy|maxBy, from: arg0.element, keeps: true }
  - call: filter|reject|compact|uniq|uniqBy|uniqWith|sortBy|orderBy|reverse|shuffle|slice|take|drop|tail|without|difference|differenceBy|toArray|flatten
    from: arg0.element
    to: result.element
    keeps: true
  - { call: concat|union|unionBy, from: args.element, to: result.element, keeps: true }
  - { call: flatten|flattenDeep, from: arg0.element.element, to: result.element, keeps: true }
  - { call: chunk|partition|groupBy, from: arg0.element, to: result.element.element, keeps: true }
  - { call: keyBy, from: arg0.element, to: result.element, keeps: true }
  - {
      call: each|forEach|map|flatMap|filter|reject|find|some|every|forOwn|forIn|mapValues,
      from: arg0.element,
      to: arg1.param0,
      keeps: true,
    }
  - { call: forOwn|forIn|mapValues, from: arg0, to: arg1.param1, keys: true }
  - { call: map|flatMap|mapValues, from: arg1.return, to: result.element, keeps: true }
  - { call: reduce, from: arg0.element, to: arg1.param1, keeps: true }
  - { call: reduce, from: [arg2, arg1.return], to: [arg1.param0, result], keeps: true }
guards:
  - {
      call: isNumber|isInteger|isSafeInteger|isFinite|isBoolean|isDate|isNil|isUndefined|isNull,
      check: safe,
      subject: arg0,
    }
  - { call: isString, check: safe, subject: arg0, clears: [nosql, assignment] }
  - { call: isObject|isPlainObject, check: safe, subject: arg0, passes: "false", clears: [nosql, assignment] }
  - { call: includes|contains|has, check: member, subject: arg1, against: arg0 }
  - { call: includes, check: contains, subject: arg0, against: arg1 }
  - { call: startsWith, check: prefix, subject: arg0, against: arg1 }
  - { call: every, check: every, subject: arg0, against: arg1 }
known:
  - { call: isEmpty|isEqual|isArray|isFunction|indexOf|findIndex|countBy|endsWith|intersection }
