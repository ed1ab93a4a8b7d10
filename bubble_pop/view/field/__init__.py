"""One field in motion."""
