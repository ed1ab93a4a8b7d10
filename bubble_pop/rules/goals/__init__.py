"""What a level asks of the player. A level names one of these, and the match defers to it."""
