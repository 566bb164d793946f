language: python
# A token whose signature was checked holds what the app itself wrote.
package: jwt
flows:
  - { call: decode, from: arg0, shape: any, when: { arg:options.verify_signature: "false" } }
known:
  - { call: encode }
fixes:
  jwt: |
    Check the signature, and list only the algorithm that you sign with.

    ```python
    claims = jwt.decode(token, key, algorithms=["HS256"])
    ```
hazards:
  # Code may look into a token that it checks elsewhere, as when it picks a key.
  - { call: decode, when: { arg:options.verify_signature: "false" }, kind: jwt, severity: medium }
  - { call: decode, when: { arg:verify: "false" }, kind: jwt, severity: medium }
  - { call: decode, when: { arg2:algorithms.element: none }, kind: jwt }
  - { call: encode|decode, at: arg1:key, kind: key }
