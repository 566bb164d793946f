package: <globals>
flows:
  - { on: Any, call: pipe, from: last, keeps: true }
