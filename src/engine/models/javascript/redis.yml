package: [redis, ioredis, "@redis/client", "@upstash/redis", "@vercel/kv", iovalkey]
types:
  Client:
    - new
    - kv
    - createClient|createCluster.result
    - Redis|Cluster|RedisClientType.new
    - ^Client.connect|duplicate|on.result
  Batch: [^Client.multi|pipeline|batch.result, ^Batch.*.result]
  <globals>#Rows: [^Batch]
fixes:
  code: |
    Keep the script constant, and pass input as its keys and arguments. With ioredis:

    ```js
    await redis.eval("return redis.call('GET', KEYS[1])", 1, key);
    ```
sinks:
  - { on: Client, call: eval|EVAL, at: arg0, kind: code, severity: high }
known:
  - { on: [Client, Batch], call: "*" }
