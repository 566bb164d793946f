package: [async, neo-async]
flows:
  - {
      call: each|eachSeries|forEach|eachOf|forEachOf|map|mapSeries|filter|concat|some|every,
      from: arg0.element,
      to: arg1.param0,
      keeps: true,
    }
  - { call: eachLimit|eachOfLimit|mapLimit|filterLimit, from: arg0.element, to: arg2.param0, keeps: true }
  - { call: map|mapSeries|mapLimit, from: arg1+.return, to: result.element, keeps: true }
