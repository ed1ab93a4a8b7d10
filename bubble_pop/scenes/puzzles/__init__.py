"""The screens of the Puzzles mode."""
