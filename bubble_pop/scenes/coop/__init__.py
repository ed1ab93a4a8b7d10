"""Co-op's screens outside play."""
