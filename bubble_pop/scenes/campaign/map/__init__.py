"""The world map, and the step along it after a level."""
