language: python
package: ast
flows:
  - { call: literal_eval, from: arg0, shape: any }
