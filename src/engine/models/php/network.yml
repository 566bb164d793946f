language: php
# cURL, sockets and LDAP.
package: <globals>
fixes:
  ssrf: |
    Keep the host constant, or check it against a list of your own.

    ```php
    curl_setopt($handle, CURLOPT_URL, 'https://api.example.com/books/' . rawurlencode($id));
    ```
  ldap: "Escape each value: `ldap_escape($name, '', LDAP_ESCAPE_FILTER)`."
  tls: Leave the check on. For a private authority, name its certificate with `CURLOPT_CAINFO` or `cafile`.
sinks:
  - {
      call: curl_init|get_headers|fsockopen|pfsockopen|stream_socket_client|SoapClient|ftp_connect,
      at: arg0,
      kind: ssrf,
    }
  - { call: curl_setopt, at: arg2, kind: ssrf, when: { arg1: [.CURLOPT_URL, .CURLOPT_PROXY] } }
  - { call: curl_setopt_array, at: arg1.CURLOPT_URL, kind: ssrf }
  - { call: curl_setopt, at: arg2.*, kind: header, when: { arg1: .CURLOPT_HTTPHEADER } }
  - { call: ldap_search|ldap_list|ldap_read, at: [arg1:base, arg2:filter], kind: ldap }
sanitisers:
  - { call: ldap_escape, clears: ldap }
hazards:
  - { call: curl_setopt, when: { arg1: [.CURLOPT_SSL_VERIFYPEER], arg2: ["false", "0"] }, kind: tls }
  - { on: Any, set: verify_peer|CURLOPT_SSL_VERIFYPEER, when: { value: ["false", "0"] }, kind: tls }
known:
  - { call: curl_exec|curl_getinfo|ldap_bind|ldap_get_entries|stream_context_create }
