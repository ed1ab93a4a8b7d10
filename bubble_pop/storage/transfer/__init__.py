"""All of a player's data as one file: exporting it, and merging it into another data folder."""
