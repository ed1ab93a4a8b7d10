"""Runs a match: each field has a seat, and each seat a source of commands. No pygame."""
