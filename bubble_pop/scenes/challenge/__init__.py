"""The screens before and after a challenge."""
