language: go
package: [github.com/go-ldap/ldap, gopkg.in/ldap]
fixes:
  ldap: Pass each value through `ldap.EscapeFilter` before you put it in a filter.
sinks:
  - { call: NewSearchRequest, at: arg6, kind: ldap }
sanitisers:
  - { call: EscapeFilter|EscapeDN, clears: ldap }
