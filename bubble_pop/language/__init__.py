"""The words that a player reads: marking them, their catalogues, and dates."""
