"""Where a match's fields go, and the figures around them."""
