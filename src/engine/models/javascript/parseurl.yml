package: parseurl
sources:
  - { at: [result.pathname|path|href, original.result.pathname|path|href], in: url, rooted: true }
  - { at: [result.query|search, original.result.query|search], in: query }
