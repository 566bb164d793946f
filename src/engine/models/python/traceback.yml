language: python
package: traceback
hazards:
  - { call: format_exc|format_exception|format_tb|format_stack, kind: stack-trace }
