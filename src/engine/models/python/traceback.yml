language: python
package: traceback
fixes:
  reply: |
    Log the error with `logging.exception`, and reply with a general message.
hazards:
  - { call: format_exc|format_exception|format_tb|format_stack, kind: stack-trace }
