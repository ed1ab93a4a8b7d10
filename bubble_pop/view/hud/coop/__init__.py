"""Co-op's play screen: what is shown around and over a shared field."""
