blueprint:
  name: When a room is empty (Roomprint)
  description: >-
    Does something once a room has been empty for a while, such as turning the heating down, and
    something else when someone comes in.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    room:
      name: Room
      selector:
        area:
    wait:
      name: Empty for
      description: A shorter absence changes nothing.
      default:
        minutes: 5
      selector:
        duration:
    actions:
      name: When it is empty
      selector:
        action:
    occupied_actions:
      name: When someone comes in
      default: []
      selector:
        action:
    sensors:
      name: Also wait for these to be clear
      description: Motion or presence sensors, for guests and children who carry no tracked device.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor

mode: restart

triggers:
  - trigger: roomprint.room_occupied
    id: occupied
    options:
      room: !input room
  - trigger: roomprint.room_empty
    options:
      room: !input room
      for: !input wait
  - trigger: state
    entity_id: !input sensors
    from: "on"
    to: "off"
    for: !input wait

variables:
  sensors: !input sensors

actions:
  - if:
      - condition: trigger
        id: occupied
    then: !input occupied_actions
    else:
      - condition: roomprint.room_is_empty
        options:
          room: !input room
          for: !input wait
      - condition: template
        value_template: "{{ sensors | select('is_state', 'on') | list | count == 0 }}"
      - sequence: !input actions
