package: [sanitize-filename, filenamify]
sanitisers:
  - { clears: [path, html, ssrf, redirect] }
