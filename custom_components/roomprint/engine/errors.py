"""Errors whose message is meant for the user."""


class InputError(ValueError):
    """A file or value can't be used. The message names it and says why."""
