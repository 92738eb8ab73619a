.who: &who
  primary_entities_only: false
  entity:
    - domain: person
    - domain: device_tracker
      integration: roomprint

.behavior: &behavior
  required: true
  default: any
  selector:
    automation_behavior:
      mode: condition

.for: &for
  required: true
  default: "00:00:00"
  selector:
    duration:

.rooms: &rooms
  room:
    required: true
    selector:
      area:
        multiple: true
  behavior: *behavior
  for: *for

.floors: &floors
  floor:
    required: true
    selector:
      floor:
        multiple: true
  behavior: *behavior
  for: *for

is_in_room:
  target: *who
  fields: *rooms
is_on_floor:
  target: *who
  fields: *floors
room_is_occupied:
  fields: *rooms
room_is_empty:
  fields: *rooms
floor_is_occupied:
  fields: *floors
floor_is_empty:
  fields: *floors
