package: [lru-cache, node-cache, keyv, memcached, quick-lru, "@isaacs/ttlcache", memory-cache, cache-manager]
types:
  Cache: [^, new, LRUCache|TTLCache|Keyv|Cache.new, caching|createCache.result]
known:
  - { on: Cache, call: get|mget|getMany|peek|fetch|take|has|set|mset|put|del|delete }
