language: go
package: regexp
# Go's patterns run in linear time, so neither a pattern nor a text from outside is a flaw.
types:
  Pattern: [Compile|MustCompile|CompilePOSIX|MustCompilePOSIX.result, Regexp.new]
flows:
  - {
      on: Pattern,
      call: ReplaceAllString|ReplaceAll|ReplaceAllLiteralString,
      from: arg0,
      removes: { pattern: this, all: true, regex: true },
    }
  - { on: Pattern, call: ReplaceAllString|ReplaceAll|ReplaceAllLiteralString, from: arg1, marks: embedded }
  - {
      on: Pattern,
      call: Find|FindString|FindStringSubmatch|FindSubmatch|FindAllString|FindAllStringSubmatch,
      from: arg0,
      groupsOf: this,
      cuts: true,
    }
guards:
  - { on: Pattern, call: MatchString|Match|FindStringSubmatch, check: pattern, subject: arg0, against: this }
  - { call: MatchString|Match, check: pattern, subject: arg1, against: arg0 }
