package: markdown-it
types:
  Renderer: [new, result]
flows:
  # A renderer keeps its options, so that the condition below can read them.
  - { from: arg0, keeps: true }
  - { on: Renderer, call: use|enable|disable, from: this, keeps: true }
  - { on: Renderer, call: render|renderInline, from: arg0, marks: embedded, clears: html }
  - { on: Renderer, call: render|renderInline, from: arg0, marks: embedded, when: { this.html: true } }
