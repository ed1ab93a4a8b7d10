"""The pictures between the fights of an expedition."""
