"""The screens. They join controls, view and audio to the rules and to storage."""
