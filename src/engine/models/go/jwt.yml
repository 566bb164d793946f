language: go
package: [github.com/golang-jwt/jwt, github.com/dgrijalva/jwt-go]
types:
  Parser: [NewParser.result, Parser.new]
  Token: [New|NewWithClaims.result]
hazards:
  - { on: Parser, call: ParseUnverified, kind: jwt }
  - { on: Token, call: SignedString, at: arg0, kind: key }
known:
  - { call: Parse|ParseWithClaims }
