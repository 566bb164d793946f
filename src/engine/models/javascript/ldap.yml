package: [ldapjs, ldapts]
types:
  Client: [createClient.result, Client.new]
sinks:
  - { on: Client, call: search|searchPaginated, at: [arg0, arg1.filter], kind: ldap }
  - { call: parseFilter, at: arg0, kind: ldap }
sanitisers:
  - { call: [escapeFilter, Filter.escape], clears: ldap }
known:
  - { call: EqualityFilter|SubstringFilter|PresenceFilter|ApproximateFilter|AndFilter|OrFilter|NotFilter }
