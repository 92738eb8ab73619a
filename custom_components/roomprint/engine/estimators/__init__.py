"""The methods that turn recent signal strengths into a place, one to a file."""
