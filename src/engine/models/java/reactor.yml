language: java
package: reactor
flows:
  - { call: Mono|Flux.just|justOrEmpty, from: args, to: result.element, keeps: true }
  - { call: Mono.fromCallable|fromSupplier, from: arg0.return, to: result.element, keeps: true }
  - { call: Flux.fromIterable, from: arg0, keeps: true }
