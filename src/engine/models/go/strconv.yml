language: go
package: strconv
sanitisers:
  - { call: Atoi|Itoa|ParseInt|ParseUint|ParseFloat|ParseBool|FormatInt|FormatUint|FormatFloat|FormatBool, clears: all }
flows:
  - { call: Quote|QuoteToASCII|Unquote, from: arg0 }
guards:
  - {
      call: Atoi|ParseInt|ParseUint|ParseFloat|ParseBool,
      check: safe,
      subject: arg0,
      verdict: <result1>,
      passes: "false",
    }
