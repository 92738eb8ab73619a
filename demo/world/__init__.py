"""The simulated home: its rooms, its radio waves and who walks about in it."""
