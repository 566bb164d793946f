language: java
package: [groovy, ognl, org.mvel2, com.thoughtworks.xstream, org.apache.velocity, freemarker, org.thymeleaf]
sinks:
  - {
      call:
        [
          GroovyShell.new.evaluate|parse,
          GroovyClassLoader.new.parseClass,
          Eval.me,
          Ognl.getValue|parseExpression,
          MVEL.eval|compileExpression,
        ],
      at: arg0,
      kind: code,
    }
  - { call: XStream.new.fromXML, at: arg0, kind: deserialisation, severity: high }
  - { call: [Velocity.evaluate, VelocityEngine.new.evaluate], at: arg3, kind: template }
  - { call: [Template, StringTemplateLoader.new.putTemplate], at: arg1, kind: template }
  - { call: TemplateEngine|SpringTemplateEngine.new.process, at: arg0, kind: template }
