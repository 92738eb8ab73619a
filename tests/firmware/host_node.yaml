# The Wi-Fi proxy on ESPHome's host platform. UDP stands in for the radio: a datagram is one signed
# byte of RSSI and then an 802.11 frame.
substitutions:
  number: "1"

esphome:
  name: host-node-${number}

host:
  mac_address: 06:00:00:00:00:0${number}

logger:
  level: INFO

api:
  port: 1605${number}

packages:
  wifi_proxy: !include roomprint/wifi_proxy.yaml

udp:
  port: 1851${number}
  on_receive:
    - lambda: |-
        if (!data.empty())
          id(roomprint_wifi).hear(data.data() + 1, data.size() - 1, static_cast<int8_t>(data[0]));
