database:
  password: invented-Swarm-2 # expect: CWE-798
  adminPassword: "{{ vault_admin_password }}"
local:
  POSTGRES_PASSWORD: postgres
  MYSQL_PASSWORD: ${MYSQL_PASSWORD:-invented9Hive} # expect: CWE-798
env:
  - name: QUEUE_PASSWORD
    value: invented-Honey-7 # expect: CWE-798
  - name: CACHE_PASSWORD
    valueFrom: { secretKeyRef: { name: cache, key: password } }
