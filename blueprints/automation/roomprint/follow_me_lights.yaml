blueprint:
  name: Lights follow me (Roomprint)
  description: >-
    Turns on the lights of each room that you enter, and turns them off once the room has been
    empty for a while. They stay on for anyone else whom Roomprint counts as an occupant.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    who:
      name: People
      description: Whom the lights follow. Each needs a device in Roomprint.
      selector:
        entity:
          multiple: true
          filter:
            domain: person
    lights:
      name: Lights
      description: The lights of every room. Each belongs to the area that Home Assistant gives it.
      selector:
        entity:
          multiple: true
          filter:
            domain: [light, switch]
    off_after:
      name: Turn off after
      description: How long a room is empty before its lights go off.
      default:
        seconds: 30
      selector:
        duration:
    only_if:
      name: Turn on only if
      description: Such as after sunset. Lights go off whatever this says.
      default: []
      selector:
        condition:

mode: parallel
max: 50

triggers:
  - trigger: roomprint.entered_room
    id: entered
    target:
      entity_id: !input who
  - trigger: roomprint.room_empty
    id: empty
    options:
      for: !input off_after

variables:
  lights: !input lights
  room_lights: >-
    {{ area_entities(trigger.area_id | default('')) | select('in', lights) | list }}

conditions:
  - condition: template
    value_template: "{{ room_lights | count > 0 }}"

actions:
  - if:
      - condition: trigger
        id: entered
    then:
      - condition: and
        conditions: !input only_if
      - action: homeassistant.turn_on
        target:
          entity_id: "{{ room_lights }}"
    else:
      - action: homeassistant.turn_off
        target:
          entity_id: "{{ room_lights }}"
