language: go
# The front end lowers the Sprint and Fprint families itself.
package: fmt
flows:
  - { call: Errorf|Append|Appendf|Appendln, from: args, marks: embedded }
  - { call: Sscan|Sscanln, from: arg0, to: arg1+ }
  - { call: Sscanf, from: arg0, to: arg2+, when: { arg1: ["*%s*", "*%v*", "*%q*"] } }
hazards:
  - { call: Print|Printf|Println, at: args, kind: log }
