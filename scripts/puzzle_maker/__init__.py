"""The steps of `make_puzzles.py`: an outline, a plan of shots, colours, and a rating."""
