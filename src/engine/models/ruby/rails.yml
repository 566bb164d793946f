language: ruby
package: Rails
types:
  Pathname#Path: [root|public_path.result]
hazards:
  - { call: logger.result.info|warn|error|fatal, at: args, kind: log }
  - { on: Any, call: skip_forgery_protection, kind: csrf }
  - {
      on: Any,
      call: skip_before_action,
      when: { arg0: verify_authenticity_token },
      unless: { arg1: true },
      kind: csrf,
      severity: low,
    }
flows:
  - { call: cache.result.fetch, from: arg:block.return, keeps: true }
