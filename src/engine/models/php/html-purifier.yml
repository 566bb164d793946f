language: php
package: <globals>
sanitisers:
  - { call: HTMLPurifier.new.purify, clears: html }
  - { on: Any, call: purify, clears: html }
