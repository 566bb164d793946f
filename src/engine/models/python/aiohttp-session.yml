language: python
package: aiohttp_session
hazards:
  - { call: ["*", "*.*"], when: { arg:httponly: "false" }, kind: cookie-script }
