language: python
package: [copy, dataclasses, collections, types, textwrap]
flows:
  - {
      call: copy|deepcopy|asdict|replace|OrderedDict|deque|SimpleNamespace|dedent|indent|shorten,
      from: [arg0, keywords],
      keeps: true,
    }
