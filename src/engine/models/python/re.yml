language: python
package: [re, regex]
types:
  Pattern: [compile.result, Pattern.new]
fixes:
  match: |
    Rewrite the pattern so that each character can match in only one way, or refuse long texts first.

    ```python
    is_name = len(text) <= 100 and re.fullmatch(r"\w+( \w+)*", text)
    ```
  regex: |
    Escape the input, so that it matches only itself. If you don't need a pattern, use `in`.

    ```python
    pattern = re.compile(re.escape(text), re.IGNORECASE)
    ```
sinks:
  - { call: compile|match|fullmatch|search|findall|finditer|sub|subn|split, at: arg0:pattern, kind: regex }
  - { call: match|fullmatch|search|findall|finditer|split, at: arg1:string, kind: match, pattern: arg0:pattern }
  - { call: sub|subn, at: arg2:string, kind: match, pattern: arg0:pattern }
  - { on: Pattern, call: match|fullmatch|search|findall|finditer|split, at: arg0:string, kind: match, pattern: this }
  - { on: Pattern, call: sub|subn, at: arg1:string, kind: match, pattern: this }
sanitisers:
  - { call: escape, clears: regex }
flows:
  - { call: match|fullmatch|search, from: arg1:string, groupsOf: arg0:pattern, cuts: true }
  - { on: Pattern, call: match|fullmatch|search, from: arg0:string, groupsOf: this, cuts: true }
  - { call: findall|finditer, from: arg1:string, to: result.element, groupsOf: arg0:pattern, cuts: true }
  - { on: Pattern, call: findall|finditer, from: arg0:string, to: result.element, groupsOf: this, cuts: true }
  - { call: split, from: arg1:string, to: result.element, cuts: true }
  - { on: Pattern, call: split, from: arg0:string, to: result.element, cuts: true }
  - { call: sub, from: arg2:string, removes: { pattern: arg0:pattern, all: true, regex: true } }
  - { on: Pattern, call: sub, from: arg1:string, removes: { pattern: this, all: true } }
  - { call: sub, from: arg1:repl, marks: embedded }
  - { on: Pattern, call: sub, from: arg0:repl, marks: embedded }
guards:
  - { call: search|findall, check: pattern, subject: arg1:string, against: arg0:pattern }
  - { call: match, check: pattern, subject: arg1:string, against: arg0:pattern, anchors: start }
  - { call: fullmatch, check: pattern, subject: arg1:string, against: arg0:pattern, anchors: both }
  - { on: Pattern, call: search|findall, check: pattern, subject: arg0:string, against: this }
  - { on: Pattern, call: match, check: pattern, subject: arg0:string, against: this, anchors: start }
  - { on: Pattern, call: fullmatch, check: pattern, subject: arg0:string, against: this, anchors: both }
