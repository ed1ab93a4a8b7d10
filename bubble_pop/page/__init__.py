"""The game as a web page: what `cli` is to a desktop."""
