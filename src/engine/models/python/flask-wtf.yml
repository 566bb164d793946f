language: python
package: flask_wtf
hazards:
  - { call: [CSRFProtect.result.exempt, csrf.CSRFProtect.result.exempt], kind: csrf }
