"""Versus across a network. No pygame; sockets and the clock only in `sockets`, `nearby`, `real`."""
