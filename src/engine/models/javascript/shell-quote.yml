package: [shell-quote, shell-escape, any-shell-escape, shlex, shescape]
sanitisers:
  - { call: [^, quote|quoteAll|join, Shescape.new.quote|quoteAll|escape|escapeAll], clears: command }
