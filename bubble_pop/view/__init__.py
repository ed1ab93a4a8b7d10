"""Pixels. The view only reads the match and its events."""
