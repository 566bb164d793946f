language: ruby
package: Base64
sanitisers:
  - { call: encode64|strict_encode64|urlsafe_encode64, clears: all }
flows:
  - { call: decode64|strict_decode64|urlsafe_decode64, from: arg0, restores: all }
