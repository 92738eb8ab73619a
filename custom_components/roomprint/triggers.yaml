.who: &who
  primary_entities_only: false
  entity:
    - domain: person
    - domain: device_tracker
      integration: roomprint

.for: &for
  required: true
  default: "00:00:00"
  selector:
    duration:

.rooms: &rooms
  room:
    required: true
    default: []
    selector:
      area:
        multiple: true
  for: *for

.floors: &floors
  floor:
    required: true
    default: []
    selector:
      floor:
        multiple: true
  for: *for

entered_room:
  target: *who
  fields: *rooms
left_room:
  target: *who
  fields: *rooms
entered_floor:
  target: *who
  fields: *floors
left_floor:
  target: *who
  fields: *floors
room_occupied:
  fields: *rooms
room_empty:
  fields: *rooms
floor_occupied:
  fields: *floors
floor_empty:
  fields: *floors
