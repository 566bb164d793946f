package: [events, eventemitter2, eventemitter3]
objects:
  - { call: [^, EventEmitter|EventEmitter2] }
