package: [mathjs, expr-eval]
types:
  Evaluator: [^, create|parser.result, Parser, Parser.new]
fixes:
  code: |
    Crafted expressions have run code in several releases, and can still use up memory. Keep the expression constant, and pass input as its variables.

    ```js
    evaluate('price * count', { price: Number(price), count: Number(count) });
    ```
sinks:
  - { on: Evaluator, call: evaluate|eval|compile, at: arg0, kind: code, severity: medium }
