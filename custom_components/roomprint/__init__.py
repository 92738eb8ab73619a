"""Roomprint: which room each phone is in."""
