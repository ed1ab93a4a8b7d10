"""The title, and the menus that it leads to."""
