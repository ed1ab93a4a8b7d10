"""Sprites and text, made with the back end's images and fonts."""
