import time


def wait_for(done, seconds=30):
    """For real threads and processes."""
    until = time.monotonic() + seconds
    while not (result := done()):
        assert time.monotonic() < until, "it never happened"
        time.sleep(0.01)
    return result
