"""Positioning from signal strength. Imports nothing of Home Assistant, and reads no clock."""
