language: go
package: [log, log/slog, github.com/sirupsen/logrus]
types:
  Logger: [^, Logger|Entry.new, New|Default|With|WithField|WithFields|WithError.result]
aborts:
  - { on: Logger, call: Fatal|Fatalf|Fatalln|Panic|Panicf|Panicln }
hazards:
  - { on: Logger, call: Print|Printf|Println|Info|Infof|Warn|Warnf|Error|Errorf, at: args, kind: log }
