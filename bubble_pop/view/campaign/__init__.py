"""The world map, and the pictures of the story."""
