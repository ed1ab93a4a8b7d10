"""The campaign, and the levels that players make."""
