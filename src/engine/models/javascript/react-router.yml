package: [react-router, react-router-dom, "@remix-run/react", "@remix-run/node"]
types:
  Arguments: [LoaderFunctionArgs|ActionFunctionArgs.new, LoaderFunction|ActionFunction.new.param0]
  <globals>#WebRequest: [^Arguments.request]
  <globals>#Search: [useSearchParams.result.element]
fixes:
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    return redirect(target.origin === new URL(siteUrl).origin ? target.href : '/');
    ```
sources:
  - { at: useParams.result, in: path, origin: browser }
  - { at: useSearchParams.result.element, in: query, origin: browser }
  - { at: useLocation.result.search|hash, in: url, origin: browser, anchored: true }
  - { on: Arguments, at: ~params, in: path }
sinks:
  - { call: redirect|redirectDocument, at: arg0, kind: redirect }
