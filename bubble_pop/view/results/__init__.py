"""The parts of the results: their buttons, figures, scenes and rewards."""
