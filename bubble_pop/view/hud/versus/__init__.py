"""What is shown around the fields of Versus."""
