"""Which screen follows which on a laptop."""
