package: [moment, moment-timezone, dayjs, date-fns, luxon, ms]
known:
  - { call: [^, "*", DateTime|Duration.*] }
