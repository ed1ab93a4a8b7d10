"""What co-op's screens show outside play."""
