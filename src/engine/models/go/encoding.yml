language: go
package:
  [encoding/json, encoding/xml, encoding/gob, gopkg.in/yaml, github.com/json-iterator/go, github.com/goccy/go-json]
types:
  Decoder: [NewDecoder.result, Decoder.new]
  Encoder: [NewEncoder.result]
flows:
  - { call: NewDecoder|RawMessage, from: arg0 }
  - { on: Decoder, call: Decode, from: this, to: arg0, shape: object }
  - { call: Unmarshal, from: arg0, to: arg1, shape: object }
  - { call: Marshal|MarshalIndent, from: arg0, marks: json, clears: [html, ssrf, redirect, path] }
known:
  - { on: Encoder, call: Encode }
