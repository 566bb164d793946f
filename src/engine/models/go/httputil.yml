language: go
package: net/http/httputil
sinks:
  - { call: NewSingleHostReverseProxy, at: arg0, kind: ssrf }
