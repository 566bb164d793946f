language: python
package: sys
aborts:
  - { call: exit }
