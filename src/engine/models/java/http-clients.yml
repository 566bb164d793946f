language: java
package: [org.apache.http, org.apache.hc, okhttp3]
types:
  Builder: [Request.Builder.new, ^Builder.header|addHeader|get|post|put|delete|method.result]
hazards:
  - { call: NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy, kind: tls }
  - { get: NoopHostnameVerifier|TrustAllStrategy.INSTANCE, kind: tls }
sinks:
  - {
      call: [HttpGet|HttpPost|HttpPut|HttpPatch|HttpDelete|HttpHead, Request.Get|Post|get|post, ^Builder.url],
      at: arg0,
      kind: ssrf,
    }
