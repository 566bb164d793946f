language: ruby
package: [Net, HTTParty, Faraday, RestClient, HTTP, Excon, Typhoeus]
types:
  Client: [^, HTTP]
fixes:
  ssrf: |
    Parse the address, and refuse any host that isn't in a list of your own.

    ```ruby
    target = URI.parse(address)
    raise ArgumentError, "host not allowed" unless ALLOWED_HOSTS.include?(target.host)
    ```
sinks:
  - {
      on: Client,
      call: [^, get|get_response|post|post_form|put|patch|delete|head|start],
      at: arg0,
      kind: ssrf,
      notObjects: true,
    }
  - { call: Request.execute, at: arg0.url, kind: ssrf }
hazards:
  - { on: Any, call: verify_mode=, when: { arg0: .OpenSSL::SSL::VERIFY_NONE }, kind: tls }
  - { on: Client, call: start, when: { last.verify_mode: .OpenSSL::SSL::VERIFY_NONE }, kind: tls }
