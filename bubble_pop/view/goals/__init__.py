"""How each goal of a level is shown."""
