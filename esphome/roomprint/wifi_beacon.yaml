# Keeps an access point on the air for devices that scan. Nobody can join it.
substitutions:
  # Where this folder is, seen from the node's own file.
  roomprint_folder: roomprint

external_components:
  - source: ${roomprint_folder}/components
    components: [roomprint_wifi_beacon]

roomprint_wifi_beacon:
