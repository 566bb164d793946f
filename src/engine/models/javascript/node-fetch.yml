package: [node-fetch, cross-fetch, isomorphic-fetch, isomorphic-unfetch, make-fetch-happen, node-fetch-native, ofetch]
types:
  <globals>#Fetch: [^, fetch, ofetch, $fetch]
flows:
  - { call: Request, from: arg0 }
