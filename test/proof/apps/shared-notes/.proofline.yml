deploy:
  start: NODE_PATH=vendor node server.js
  login:
    - { name: alice, type: header, headers: { Authorization: "Bearer ${ALICE}" }, check: /me }
    - { name: bob, type: script, script: "echo 'Authorization: Bearer session-of-bob' | tee /tmp/bob", check: /me }
  flags:
    - { name: note, owner: alice, script: printf $FLAG > /tmp/note }
    - { name: vault, script: printf $FLAG > /tmp/vault }
