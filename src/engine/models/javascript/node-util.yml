package: [util, pify, es6-promisify]
flows:
  - { call: [^, promisify, deprecate, callbackify], from: arg0, keeps: true }
  - { call: format, from: args, marks: embedded }
  - { call: inspect, from: arg0 }
  - { call: inherits, from: arg1.new, to: arg0.new, keeps: true }
