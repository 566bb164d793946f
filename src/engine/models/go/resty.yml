language: go
package: [github.com/go-resty/resty, resty.dev]
types:
  Builder:
    [
      New.result,
      Client|Request.new,
      ^Builder.R|SetHeader|SetHeaders|SetBody|SetResult|SetContext|SetAuthToken|SetQueryParam|SetQueryParams|SetPathParam|SetTimeout.result,
    ]
sinks:
  - { on: Builder, call: Get|Head|Post|Put|Patch|Delete|SetBaseURL, at: arg0, kind: ssrf }
