language: python
package: [ldap, ldap3]
types:
  Connection: [initialize|Connection.result, Connection.new, ldapobject.SimpleLDAPObject|ReconnectLDAPObject.result]
fixes:
  ldap: |
    Escape the value with `escape_filter_chars`.

    ```python
    connection.search(base, f"(uid={escape_filter_chars(name)})")
    ```
sinks:
  - { on: Connection, call: search, at: [arg0:search_base, arg1:search_filter, arg2:filterstr], kind: ldap }
  - { on: Connection, call: search_s|search_st|search_ext|search_ext_s, at: [arg0:base, arg2:filterstr], kind: ldap }
sanitisers:
  - call:
      [
        filter.escape_filter_chars|filter_format,
        dn.escape_dn_chars,
        utils.conv.escape_filter_chars,
        utils.dn.escape_rdn,
      ]
    clears: ldap
