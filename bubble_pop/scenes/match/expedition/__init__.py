"""The parts of a match that goes from stop to stop."""
