"""The offline ray-marcher and the models it bakes into sprites. See docs/developers/art.md."""
