language: go
package: net/url
types:
  Url: [Parse|ParseRequestURI.result, URL.new]
  Values: [Values.new, ParseQuery.result, ^Url.Query.result]
sanitisers:
  - { call: QueryEscape|PathEscape, clears: [path, ssrf, html, script-url, template, redirect, header] }
  - { on: Url, set: Path|RawPath|RawQuery|Fragment, clears: [ssrf, redirect, script-url] }
flows:
  - { call: Parse|ParseRequestURI|ParseQuery, from: arg0 }
  - { call: QueryUnescape|PathUnescape, from: arg0, restores: [sql, command, code, path, html, template] }
  - { call: JoinPath, from: args, joins: true }
  - { on: Url, call: String|Hostname|EscapedPath|RequestURI|JoinPath, from: this }
  - { on: Url, call: Query, from: this, restores: all, cuts: true }
  - { on: Url, call: ResolveReference|Parse, from: [this, arg0] }
  - { on: Values, call: Set|Add, from: arg1, to: this.element }
  - { on: Values, call: Get, from: this }
  - { on: Values, call: Encode, from: this, clears: all }
guards:
  - { call: Parse|ParseRequestURI, check: through, subject: arg0 }
  - { on: Url, get: Host, check: through, subject: this, clears: [ssrf, redirect, script-url] }
  - { on: Url, call: Hostname, check: through, subject: this, clears: [ssrf, redirect, script-url] }
