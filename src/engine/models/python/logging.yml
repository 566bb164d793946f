language: python
package: [logging, loguru, structlog]
types:
  Logger: [^, logger, getLogger|get_logger.result, Logger.new]
known:
  - { call: ["*", "*.*", getLogger.result.*] }
hazards:
  - { on: Logger, call: debug|info|warning|warn|error|exception|critical, at: args, kind: log }
