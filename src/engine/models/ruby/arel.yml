language: ruby
package: Arel
flows:
  - { call: sql, from: arg0 }
