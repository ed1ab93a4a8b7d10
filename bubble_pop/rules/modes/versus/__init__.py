"""Versus: two to four fields, the same bubbles, and what one player removes lands on another."""
