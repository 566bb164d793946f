language: go
package: github.com/lib/pq
sanitisers:
  - { call: QuoteIdentifier|QuoteLiteral, clears: sql }
