"""The one scene that shows a match, and the parts that can be added to it."""
