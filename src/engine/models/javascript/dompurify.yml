package: [dompurify, isomorphic-dompurify]
types:
  Root: [result, DOMPurify]
sanitisers:
  - { call: sanitize, clears: html }
