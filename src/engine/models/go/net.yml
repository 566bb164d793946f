language: go
package: net
sinks:
  - { call: Dial|DialTimeout, at: arg1, kind: ssrf }
flows:
  - { call: JoinHostPort|SplitHostPort, from: arg0 }
  - { call: ParseIP, from: arg0, clears: [sql, command, code, path, html, template, header] }
guards:
  - { call: ParseIP, check: safe, subject: arg0, clears: [sql, command, code, path, html, template, header] }
