language: python
package: [http, BaseHTTPServer, SimpleHTTPServer, httplib]
types:
  Handler:
    [
      server.BaseHTTPRequestHandler|SimpleHTTPRequestHandler|CGIHTTPRequestHandler.new,
      BaseHTTPRequestHandler|SimpleHTTPRequestHandler.new,
    ]
fixes:
  html: |
    Escape the value for HTML, or reply with another content type.

    ```python
    self.wfile.write(f"<h1>Hello, {html.escape(name)}</h1>".encode())
    ```
  redirect: |
    Redirect only to a path of your own site.

    ```python
    is_local = target.startswith("/") and not target.startswith(("//", "/\\"))
    self.send_header("Location", target if is_local else "/")
    ```
  ssrf: |
    Fix the host in your code and pass input only in the path or the query, or check the host against a list of your own.

    ```python
    if urlsplit(url).hostname not in ALLOWED_HOSTS:
        raise ValueError("unknown host")
    ```
  header: |
    Encode the value, so that it can't hold a line break.

    ```python
    self.send_header("X-Label", urllib.parse.quote(label))
    ```
sources:
  - { on: Handler, at: path, in: url, rooted: true }
  - { on: Handler, at: requestline, in: url }
  - { on: Handler, at: headers, in: header }
  - { on: Handler, at: rfile, in: body }
sinks:
  - { on: Handler, call: wfile.write, at: arg0, kind: html, reply: html }
  - { on: Handler, call: send_header, at: arg1, kind: redirect, when: { arg0: location } }
  - { call: [client.HTTPConnection|HTTPSConnection, HTTPConnection|HTTPSConnection], at: arg0:host, kind: ssrf }
  - { on: Handler, call: send_header, at: args, kind: header, unless: { arg0: location } }
contentTypes:
  - { on: Handler, call: send_header, at: arg1, when: { arg0: content-type } }
flows:
  - { call: cookies.SimpleCookie, from: arg0 }
  - { call: cookies.SimpleCookie.result.load, from: arg0, to: this.* }
hazards:
  - {
      on: Handler,
      call: send_header,
      when: { arg0: content-security-policy, arg1: "default-src * *" },
      kind: protection,
    }
  - { on: Handler, call: send_error, at: arg1+, kind: reply }
sanitisers:
  - { on: Any, call: OutputString, clears: all }
