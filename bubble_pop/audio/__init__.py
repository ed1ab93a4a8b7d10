"""Events become sounds. Nothing here can change a run."""
