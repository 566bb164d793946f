package: [bluebird, p-map]
flows:
  - { from: arg0.param0.param0, keeps: true }
  - { call: resolve|all|props|promisify|promisifyAll|method, from: arg0, keeps: true }
  - { call: try, from: arg0.return, keeps: true }
  - { call: [^, map|mapSeries|each|filter], from: arg0.element, to: arg1.param0, keeps: true }
  - { call: [^, map|mapSeries], from: arg1.return, to: result.element, keeps: true }
