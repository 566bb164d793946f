package: [escape-html, html-escape, html-escaper, escape-goat, he, html-entities, entities]
sanitisers:
  - call: [^, escape|encode|htmlEscape|encodeHTML|encodeXML|escapeUTF8|escapeAttribute|escapeText]
    clears: [html, xxe]
flows:
  - { call: decode|unescape|htmlUnescape|decodeHTML|decodeXML, from: arg0, restores: [html, xxe] }
