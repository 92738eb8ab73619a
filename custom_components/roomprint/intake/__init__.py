"""The ways in: what Home Assistant hears of a device becomes readings."""
