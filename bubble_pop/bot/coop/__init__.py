"""The computer as a partner on a shared field."""
