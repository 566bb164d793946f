package: [pg-cursor, pg-query-stream]
flows:
  - { from: arg0, to: result.text }
