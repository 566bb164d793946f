language: python
package: [json, simplejson, ujson, orjson]
flows:
  - { call: dumps, from: arg0, marks: json, clears: [code, deserialisation, ssrf, redirect, script-url] }
  - { call: loads|load, from: arg0, shape: any }
