"""The screens. Each says what happened through its `on_…` callbacks, and knows no other."""
