"""From packets to room sensors."""


async def test_rooms_work_with_nothing_taught(home):
    phone = home.add_phone()
    await home.start()
    assert home.state("sensor.phone_room") == "unknown"

    phone.room = "kitchen"
    await home.run(5)
    room = home.hass.states.get("sensor.phone_room")
    assert (room.state, room.attributes["area_id"]) == ("Kitchen", "kitchen")
    assert home.state("sensor.phone_floor") == "Ground"
    assert home.state("sensor.phone_x") == "unknown"
    assert int(home.state("sensor.phone_confidence")) >= 50
    assert home.state("device_tracker.phone") == "home"

    phone.room = "bedroom"
    await home.run(10)
    floor = home.hass.states.get("sensor.phone_floor")
    assert home.state("sensor.phone_room") == "Bedroom"
    assert (floor.state, floor.attributes["floor_id"]) == ("Upstairs", "upstairs")
