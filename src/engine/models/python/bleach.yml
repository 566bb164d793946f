language: python
package: [bleach, nh3]
sanitisers:
  - { call: [clean, clean_text, Cleaner.result.clean, sanitizer.Cleaner.result.clean], clears: html }
flows:
  - { call: linkify, from: arg0 }
