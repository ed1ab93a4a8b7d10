"""The window, sprites and text: the only user of surfaces, textures and fonts."""
