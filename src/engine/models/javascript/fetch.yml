package: <globals>
types:
  Fetch: [fetch]
fixes:
  ssrf: |
    Keep the host constant, or check it against a list of your own. Don't follow redirects, which can lead anywhere.

    ```js
    const url = new URL(address);
    if (!allowedHosts.has(url.hostname)) throw new Error('Not allowed');
    await fetch(url, { redirect: 'error' });
    ```
sinks:
  - { on: Fetch, at: arg0, kind: ssrf, softenedBy: arg1.agent|dispatcher }
flows:
  - { call: Request, from: arg0 }
