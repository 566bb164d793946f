language: go
package: [github.com/gorilla/schema, github.com/go-playground/form]
types:
  Decoder: [NewDecoder.result, Decoder.new]
flows:
  - { on: Decoder, call: Decode, from: arg1, to: arg0, shape: object }
