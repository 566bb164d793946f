language: python
package: [threading, multiprocessing]
flows:
  - { call: Thread|Process, from: arg:args.0, to: arg:target.param0, keeps: true }
  - { call: Thread|Process, from: arg:args.1, to: arg:target.param1, keeps: true }
  - { call: Thread|Process, from: arg:args.2, to: arg:target.param2, keeps: true }
