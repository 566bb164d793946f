language: java
package: [org.slf4j, org.apache.logging, org.apache.log4j]
hazards:
  - { call: Logger.new.trace|debug|info|warn|error, at: args, kind: log }
