language: python
# What these give is a digest, a date, a number or an identifier.
package: [hmac, bcrypt, secrets, uuid, datetime, time, decimal, math, ipaddress, mimetypes, slugify]
known:
  - { call: ["*", "*.*", getLogger.result.*] }
guards:
  - {
      call: UUID|ip_address|IPv4Address|ip_network,
      check: safe,
      subject: arg0,
      passes: returns,
      clears: [sql, command, code, path, html, template],
    }
