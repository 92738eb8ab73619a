"""A real Home Assistant process on loopback, and a client for it."""
