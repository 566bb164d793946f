package: [mime, mime-types]
known:
  - { call: lookup|getType|getExtension|extension|charset }
