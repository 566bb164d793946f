package: ldap-escape
sanitisers:
  - { call: filter|dn, clears: ldap }
