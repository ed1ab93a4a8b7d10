"""Events become sounds. Nothing here can change a run."""

import threading

CLOSING = "closing the sound device"  # a thread's name


def stuck() -> bool:
    """Whether the device would not close. SDL would wait for it for ever as the process ends."""
    return any(thread.name == CLOSING for thread in threading.enumerate())
