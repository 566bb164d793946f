language: java
package: org.springframework.security
types:
  Http: [HttpSecurity|ServerHttpSecurity.new, ^Http.*.result]
fixes:
  csrf: Leave Spring Security's CSRF check on wherever a cookie says who the user is. An API that takes only bearer tokens needs none.
hazards:
  - { on: Http, call: [csrf.result.disable, csrf.arg0.param0.disable], kind: csrf, severity: low }
