# What a new node needs besides its radios. An existing node has all this already.
wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password

api:
  encryption:
    key: !secret api_key

ota:
  - platform: esphome
    # Updates are encrypted with the API's key.
    encryption:

logger:
