package: [slugify, slug, "@sindresorhus/slugify", limax, speakingurl]
sanitisers:
  # The default of `slugify` keeps quotes, brackets and `$`, but no slash, space or `<`.
  - { clears: [path, html, ssrf, redirect, script-url, template, xxe] }
