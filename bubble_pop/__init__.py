"""Bubble Pop, a bubble shooter. The public Python surface is named in docs/python.md."""

__version__ = "0.3.0"
