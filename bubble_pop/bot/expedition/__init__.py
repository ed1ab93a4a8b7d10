"""A computer player for a whole expedition."""
