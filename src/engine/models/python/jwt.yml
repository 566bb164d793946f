language: python
# A token whose signature was checked holds what the app itself wrote.
package: jwt
flows:
  - { call: decode, from: arg0, shape: any, when: { arg:options.verify_signature: "false" } }
known:
  - { call: encode }
