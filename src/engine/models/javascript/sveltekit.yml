package: [$app/stores, $app/state]
sources:
  - { at: page.url.searchParams.get|getAll.result, in: query, origin: browser }
  - { at: page.~params, in: path, origin: browser }
  - { at: page.url.hash|search, in: url, origin: browser, anchored: true }
