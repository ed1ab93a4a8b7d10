"""Device events become inputs, and a player's inputs become commands."""
