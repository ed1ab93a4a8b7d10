"""The screens of Versus across a network."""
