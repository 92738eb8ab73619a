# Sends an iBeacon, which other nodes and devices that scan can hear.
esp32_ble_beacon:
  id: roomprint_beacon
  type: iBeacon
  uuid: 8a997f3a-b276-4a3d-91dd-70b2d76643e0
  major: 0
  minor: 0
  min_interval: 300ms
  max_interval: 400ms

# Major and minor become the last four bytes of the node's MAC address, by which Roomprint knows it.
# This is no on_boot automation because the node's own on_boot could replace it.
interval:
  - interval: 60s
    then:
      - lambda: |-
          uint8_t mac[6];
          get_mac_address_raw(mac);
          id(roomprint_beacon).set_major(encode_uint16(mac[2], mac[3]));
          id(roomprint_beacon).set_minor(encode_uint16(mac[4], mac[5]));
