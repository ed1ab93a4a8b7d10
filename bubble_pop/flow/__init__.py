"""Which screen follows which: one flow for a laptop, and one for a cabinet."""
