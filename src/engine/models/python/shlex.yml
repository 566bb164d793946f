language: python
package: [shlex, pipes]
sanitisers:
  - { call: quote|join, clears: command }
flows:
  - { call: split, from: arg0, to: result.element }
