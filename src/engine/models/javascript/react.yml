package: [react, preact, preact/hooks, preact/compat]
fixes:
  html: |
    Pass the value as a child, which is escaped. If it must be HTML, sanitise it.

    ```js
    createElement('div', { dangerouslySetInnerHTML: { __html: DOMPurify.sanitize(text) } });
    ```
sinks:
  - { call: createElement|h, at: arg1.dangerouslySetInnerHTML.__html, kind: html }
flows:
  - { call: useState, from: [arg0, arg0.return], to: result.0, keeps: true }
  - { call: useState.result.element, from: [arg0, arg0.return], to: maker.0, keeps: true }
  - { call: Component|PureComponent.new.setState, from: [arg0, arg0.return], to: this.state, keeps: true }
  - { call: useMemo, from: arg0.return, keeps: true }
  - { call: useCallback|useDeferredValue|memo|forwardRef|use|cache, from: arg0, keeps: true }
  - { call: [createContext.result, createContext.result.Provider], from: arg0.value, to: this.provided, keeps: true }
  - { call: useContext|use, from: arg0.provided, keeps: true }
  - { call: useRef, from: arg0, to: result.current, keeps: true }
  - { call: createElement|h, from: arg1, to: arg0.param0, keeps: true }
objects:
  - { call: createContext }
known:
  - { call: useEffect|useLayoutEffect }
