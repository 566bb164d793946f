language: python
package: ssl
hazards:
  - { get: _create_unverified_context, kind: tls }
  - { call: _create_unverified_context, kind: tls }
  - { get: PROTOCOL_SSLv2|PROTOCOL_SSLv3|PROTOCOL_TLSv1|PROTOCOL_TLSv1_1, kind: weak-cipher }
