package: [puppeteer, puppeteer-core, puppeteer-extra, playwright, playwright-core]
types:
  Root: [chromium, firefox, webkit]
  Browser:
    - launch|connect|connectOverCDP|launchPersistentContext.result
    - Browser|BrowserContext.new
    - ^Browser.newContext|createBrowserContext|createIncognitoBrowserContext.result
  Page: [Page|Frame.new, ^Browser.newPage.result, ^Browser.pages.result.element, ^Page.mainFrame.result]
fixes:
  ssrf: |
    Check the address against a list of your own. A browser also opens `file:` addresses.

    ```js
    if (!allowedOrigins.has(new URL(address).origin)) throw new Error('Not allowed');
    await page.goto(address);
    ```
  code: |
    Pass a function, and give it the input as an argument.

    ```js
    await page.evaluate((id) => document.getElementById(id)?.textContent, id);
    ```
sinks:
  - { on: Page, call: goto, at: arg0, kind: ssrf }
  - {
      on: Page,
      call: evaluate|evaluateHandle|evaluateOnNewDocument|waitForFunction|addInitScript,
      at: arg0,
      kind: code,
      severity: high,
    }
  - { on: Page, call: screenshot|pdf, at: arg0.path, kind: path }
