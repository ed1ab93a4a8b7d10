"""The figures of an expedition's fights."""
