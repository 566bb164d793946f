language: ruby
package: [Sanitize, Loofah]
sanitisers:
  - { call: fragment|document|clean|scrub_fragment|scrub_html5_fragment, clears: html }
