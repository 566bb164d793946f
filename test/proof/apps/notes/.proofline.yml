deploy:
  migrate: psql -qc "create table notes (id serial, owner text, body text); create table settings (key text)"
  login:
    - { name: alice, type: form, path: /login, fields: { user: alice, password: "${TEST_PASSWORD}" }, check: /me }
    - name: bob
      type: script
      script: |
        echo "Authorization: Bearer $(curl -fsS -d user=bob -d "password=$TEST_PASSWORD" "$APP_URL/token")"
    - { name: robot, type: header, headers: { Authorization: "Bearer ${ROBOT_TOKEN}" } }
  flags:
    - { name: diary, owner: alice, script: "psql -qc \"insert into notes values (1, 'alice', '$FLAG')\"" }
    - { name: signing key, script: "psql -qc \"insert into settings values ('$FLAG')\"" }
