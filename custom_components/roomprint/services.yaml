start_survey:
  fields:
    device_id: &device
      required: true
      selector: &device_selector
        device:
          filter:
            integration: roomprint
            model: Tracked device
    area_id: &area
      selector:
        area:
    spot:
      example: Sofa
      selector:
        text:
    coordinates:
      collapsed: true
      fields:
        x:
          selector: &metres
            number:
              min: -1000
              max: 1000
              step: any
              mode: box
              unit_of_measurement: m
        "y":
          selector: *metres
        floor_id:
          selector:
            floor:
        path: &flag
          default: false
          selector:
            boolean:
    duration:
      selector: &seconds
        number:
          min: 1
          max: 1800
          mode: box
          unit_of_measurement: s
    replaces: &text
      selector:
        text:

mark_corner:
  fields:
    device_id: *device
    x:
      required: true
      selector: *metres
    "y":
      required: true
      selector: *metres

stop_survey:
  fields:
    device_id: *device
    discard: *flag

list_surveys:

delete_survey:
  fields:
    survey_id: *text
    area_id: *area

import_surveys:
  fields:
    path:
      required: true
      example: roomprint/export.zip
      selector:
        text:
    create_areas: *flag
    replace_plan: *flag

export_surveys:
  fields:
    path:
      example: roomprint/export.zip
      selector:
        text:

record:
  fields:
    device_id:
      selector: *device_selector
    duration:
      default: 180
      selector: *seconds
    area_id: *area
    path:
      example: roomprint/wrong-room.csv
      selector:
        text:

correct:
  fields:
    device_id: *device
    area_id:
      required: true
      selector:
        area:

reset_learning:

train:

replace_node:
  fields:
    old:
      required: true
      example: Kitchen proxy
      selector:
        text:
    new:
      required: true
      selector:
        device:
