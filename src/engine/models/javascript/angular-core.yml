package: "@angular/core"
flows:
  - { call: inject, from: arg0.new, keeps: true }
