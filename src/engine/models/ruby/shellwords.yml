language: ruby
package: Shellwords
sanitisers:
  - { call: escape|shellescape|join|shelljoin, clears: command }
