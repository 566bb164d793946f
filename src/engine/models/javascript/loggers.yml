package: [winston, pino, bunyan, log4js, loglevel, debug, consola]
types:
  Logger: [^, result, createLogger|getLogger|pino.result, Logger.new, ^Logger.child.result]
known:
  - { on: Logger, call: [^, log|trace|debug|verbose|info|warn|error|fatal] }
hazards:
  - { on: Logger, call: log|trace|debug|verbose|info|warn|error|fatal, at: args, kind: log }
