"""The screens around a match of Versus, and the ladder."""
