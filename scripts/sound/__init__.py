"""Offline synthesis of the game's effects and music; see docs/sound.md."""
