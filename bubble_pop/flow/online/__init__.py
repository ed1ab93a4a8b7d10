"""Which screen follows which across a network. Nothing here is imported before it is asked for."""
