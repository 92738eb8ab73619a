"""The benchmark: real Home Assistant under load, with and without Roomprint."""
