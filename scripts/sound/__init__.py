"""Offline synthesis of the game's effects and music; see docs/developers/sound.md."""
