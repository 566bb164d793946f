package: errorhandler
hazards:
  - { kind: debug }
