language: ruby
package: JWT
hazards:
  - { call: decode, when: { arg2: "false" }, kind: jwt }
  - { call: encode|decode, at: arg1, kind: key }
