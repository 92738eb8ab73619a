# Measures how strongly the node hears the Wi-Fi frames of tracked devices.
substitutions:
  # Where this folder is, seen from the node's own file.
  roomprint_folder: roomprint

external_components:
  - source: ${roomprint_folder}/components
    components: [roomprint_wifi_proxy]

# Roomprint finds the report and the action by these names.
roomprint_wifi_proxy:
  id: roomprint_wifi
  report:
    name: Roomprint Wi-Fi report
    entity_category: diagnostic
    # Enabled, it would write a recorder row every second.
    disabled_by_default: true

api:
  actions:
    - action: roomprint_follow
      variables:
        tag: int
        addresses: string
      then:
        - lambda: id(roomprint_wifi).follow(tag, addresses);
