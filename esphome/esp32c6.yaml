# A complete node on an ESP32-C6. Keep the folder "roomprint" beside this file.
esphome:
  name: roomprint-esp32c6
  friendly_name: Roomprint node
  # Each board gets a name of its own, so that this one file serves every room.
  name_add_mac_suffix: true

esp32:
  variant: esp32c6
  framework:
    type: esp-idf

packages:
  base: !include roomprint/base.yaml
  proxy: !include roomprint/proxy.yaml
  beacon: !include roomprint/beacon.yaml
  # Idle until a tracked device has a Wi-Fi address.
  wifi_proxy: !include roomprint/wifi_proxy.yaml
  # Only for devices that scan for access points.
  # wifi_beacon: !include roomprint/wifi_beacon.yaml
