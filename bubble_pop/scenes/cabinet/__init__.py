"""The screens that only an arcade machine has."""
