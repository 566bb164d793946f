language: go
package: [slices, maps, golang.org/x/exp/slices, github.com/samber/lo]
flows:
  - { call: Clone|Compact|Collect|Sorted|Concat|Uniq, from: args, keeps: true }
guards:
  - { call: Contains, check: member, subject: arg1, against: arg0 }
  - { call: Index|IndexOf, check: member, subject: arg1, against: arg0, passes: index }
