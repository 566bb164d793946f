language: java
package: [org.owasp, org.jsoup, com.google.common]
types:
  Encoder: [Encoder.new, ESAPI.encoder.result]
sinks:
  - { call: Jsoup.connect, at: arg0, kind: ssrf }
sanitisers:
  - {
      on: Encoder,
      call: encodeForHTML|encodeForHTMLAttribute|encodeForJavaScript|encodeForCSS|encodeForXML|encodeForXMLAttribute,
      clears: html,
    }
  - { on: Encoder, call: encodeForURL, clears: [html, ssrf, redirect, path, header] }
  - { on: Encoder, call: encodeForBase64, clears: [sql, html, command, code, ldap, xpath, header, template] }
  - { on: Encoder, call: encodeForSQL, clears: sql }
  - { on: Encoder, call: encodeForOS, clears: command }
  - { on: Encoder, call: encodeForLDAP|encodeForDN, clears: ldap }
  - { on: Encoder, call: encodeForXPath, clears: xpath }
  - {
      call: Encode.forHtml|forHtmlContent|forHtmlAttribute|forHtmlUnquotedAttribute|forJavaScript|forJavaScriptAttribute|forJavaScriptBlock|forXml|forXmlAttribute|forCssString,
      clears: html,
    }
  - { call: Encode.forUriComponent, clears: [html, ssrf, redirect, path, header] }
  - { call: [PolicyFactory.new.sanitize, Jsoup.clean, HtmlEscapers.htmlEscaper.result.escape], clears: html }
guards:
  - { call: Preconditions.checkArgument|checkState, check: safe, subject: arg0, against: arg0, passes: returns }
