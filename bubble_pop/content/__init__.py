"""What the game is made of, as data: the campaign's route, the wardrobe, timings, baked files."""
