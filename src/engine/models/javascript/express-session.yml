package: [express-session, cookie-session]
hazards:
  - { when: { arg0.cookie.httpOnly: "false" }, kind: cookie-script }
  - { when: { arg0.httpOnly: "false" }, kind: cookie-script }
  - { when: { arg0.cookie.secure: "false" }, kind: cookie }
  - { at: [arg0.secret, arg0.keys.element], kind: key }
