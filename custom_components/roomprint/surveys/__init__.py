"""Surveys: the user's own readings, from which every model can be rebuilt."""
