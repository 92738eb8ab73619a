# The Wi-Fi proxy on ESPHome's host platform. UDP stands in for the radio: a datagram is one signed
# byte of RSSI and then an 802.11 frame.
esphome:
  name: host-node

host:

logger:
  level: INFO

api:

packages:
  wifi_proxy: !include roomprint/wifi_proxy.yaml

udp:
  port: 18511
  on_receive:
    - lambda: |-
        if (!data.empty())
          id(roomprint_wifi).hear(data.data() + 1, data.size() - 1, static_cast<int8_t>(data[0]));
