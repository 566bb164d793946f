language: python
package: random
fixes:
  weak-random: |
    Use the `secrets` module.

    ```python
    token = secrets.token_urlsafe(32)
    ```
flows:
  - { call: choice, from: arg0.element }
hazards:
  - { call: random|randint|randrange|choice|choices|sample|getrandbits|randbytes|uniform, kind: weak-random }
