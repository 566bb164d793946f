language: python
package: PIL
fixes:
  code: |
    Pass a function, and let input choose only its numbers.

    ```python
    ImageMath.lambda_eval(lambda args: args["image"] * factor, image=image)
    ```
sinks:
  - { call: ImageMath.eval|unsafe_eval, at: arg0:expression, kind: code }
