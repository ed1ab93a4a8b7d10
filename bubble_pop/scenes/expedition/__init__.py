"""The screens between the fights of an expedition, and around a run."""
