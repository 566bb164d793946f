language: python
package: [urllib, urllib2, urlparse]
types:
  Parse: [^, parse]
  Client: [^, request]
fixes:
  ssrf: |
    Fix the host in your code and pass input only in the path or the query, or check the host against a list of your own.

    ```python
    if urlsplit(url).hostname not in ALLOWED_HOSTS:
        raise ValueError("unknown host")
    ```
  path: |
    Resolve the path, and refuse it unless it is still inside your folder.

    ```python
    path = (UPLOADS / name).resolve()
    if not path.is_relative_to(UPLOADS):
        raise PermissionError(name)
    ```
sinks:
  - { on: Client, call: [urlopen, urlretrieve, build_opener.result.open], at: arg0:url, kind: ssrf }
  - { on: Client, call: urlretrieve, at: arg1:filename, kind: path }
sanitisers:
  - { on: Parse, call: quote, clears: [sql, command, code, html, template, xxe, script-url, header, ldap, xpath] }
  - {
      on: Parse,
      call: quote_plus|urlencode,
      clears: [sql, command, code, path, html, template, xxe, script-url, ssrf, redirect, header, ldap, xpath],
    }
flows:
  - { on: Client, call: Request, from: arg0:url }
  - { on: Parse, call: urlparse|urlsplit|urlunparse|urlunsplit|urldefrag, from: arg0 }
  - { on: Parse, call: urljoin, from: args }
  - {
      on: Parse,
      call: unquote|unquote_plus|unquote_to_bytes,
      from: arg0,
      restores: [sql, command, code, path, html, template, xxe],
    }
  - { on: Parse, call: parse_qs|parse_qsl, from: arg0, restores: all, cuts: true, in: query }
  - { on: Any, call: geturl, from: this }
guards:
  - { on: Parse, call: urlparse|urlsplit|urljoin, check: through, subject: args }
