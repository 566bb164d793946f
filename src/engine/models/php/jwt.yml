language: php
package: Firebase
hazards:
  - { call: JWT.JWT.encode, at: arg1, kind: key }
  - { call: JWT.Key, at: arg0, kind: key }
