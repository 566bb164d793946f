language: go
package: github.com/cyphar/filepath-securejoin
flows:
  - { call: SecureJoin, from: arg1, clears: path }
