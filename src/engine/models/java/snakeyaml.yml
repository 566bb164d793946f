language: java
package: org.yaml
fixes:
  deserialisation: Upgrade to SnakeYAML 2, which makes only the classes that you allow.
sinks:
  - { call: Yaml.new.load|loadAll|loadAs, at: arg0, kind: deserialisation, olderThan: { package: snakeyaml, major: 2 } }
flows:
  - { call: Yaml.new.load|loadAll|loadAs, from: arg0 }
