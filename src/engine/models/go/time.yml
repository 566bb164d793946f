language: go
package: time
sanitisers:
  - { call: Parse|ParseInLocation|ParseDuration|Duration|Unix|Date|LoadLocation, clears: all }
