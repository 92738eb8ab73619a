"""Simulated devices that speak the ESPHome API."""
