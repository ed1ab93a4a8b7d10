"""Which screen follows which on an arcade cabinet."""
