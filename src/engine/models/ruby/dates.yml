language: ruby
package: [Time, Date, DateTime, BigDecimal]
known:
  - { call: [^, "*", zone.*] }
