"""The `roomprint` command."""
