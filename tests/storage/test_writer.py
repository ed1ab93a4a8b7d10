"""The thread that saves: its order, and what it does with a job that fails."""

import threading

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.storage.background_writer import MOST_RETRIES, Writer


class Desk:
    """A writer whose first job waits, so that the others are all queued before any runs."""

    def __init__(self):
        self.errors, self.done, self.full = [], [], False
        self.writer = Writer(disk, self.errors.append)
        self.go = threading.Event()
        self.writer.later("wait", self.go.wait)

    def add(self, key, what=None):
        def job():
            if self.full:
                raise OSError("full")
            self.done.append(what or key)

        self.writer.later(key, job)

    def finish(self):
        self.go.set()
        self.writer.flush()
        return self.done

    def refuse_all(self):
        """Not by `flush`, which might or might not come in time to try them again."""
        self.full = True
        self.go.set()
        self.writer._wait()
        self.full = False


@pytest.fixture
def desk():
    desk = Desk()
    yield desk
    desk.finish()


def test_jobs_run_in_order_and_a_newer_one_replaces_one_that_waits(desk):
    desk.add("a", "stale")
    desk.add("b")
    desk.add("a", "fresh")
    assert desk.finish() == ["fresh", "b"]


def test_one_thread_saves_and_the_process_waits_for_it(desk):
    threads = set()
    for key in "abc":
        desk.writer.later(key, lambda: threads.add(threading.current_thread()))
    desk.finish()
    [thread] = threads
    assert (thread.name, thread.daemon) == ("saving", False)


def test_closing_with_nothing_to_save_starts_no_thread(monkeypatch):
    started = []
    monkeypatch.setattr(threading.Thread, "start", started.append)
    Writer(disk, print).flush()
    assert started == []


def test_a_refused_job_is_tried_again_before_the_next_and_done_once(desk):
    desk.add("a")
    desk.refuse_all()
    assert ([str(error) for error in desk.errors], desk.done) == (["full"], [])
    desk.add("b")
    assert desk.finish() == ["a", "b"]
    assert desk.finish() == ["a", "b"]


def test_a_refused_job_gives_way_to_a_newer_one(desk):
    desk.add("a", "stale")
    desk.refuse_all()
    desk.add("a", "fresh")
    assert desk.finish() == ["fresh"]


def test_a_job_that_was_replaced_while_it_failed_is_not_tried_again(desk):
    def overtaken():
        if not desk.errors:
            desk.add("a", "fresh")
            raise OSError("full")
        desk.done.append("stale")

    desk.writer.later("a", overtaken)
    desk.finish()
    assert desk.finish() == ["fresh"]


def test_only_the_first_500_refused_jobs_are_remembered(desk):
    keys = [str(number) for number in range(502)]
    for key in keys:
        desk.add(key)
    desk.refuse_all()
    assert desk.finish() == keys[:500]


def test_a_bug_in_a_job_is_kept_for_the_main_thread_and_saving_goes_on(desk):
    desk.writer.later("bug", lambda: 1 / 0)
    desk.add("a")
    assert (desk.finish(), desk.errors) == (["a"], [])
    assert isinstance(desk.writer.fault, ZeroDivisionError)


def test_the_queue_is_only_touched_under_its_lock():
    """A race is too rare to wait for, so this looks at the lock itself."""
    unlocked = []

    class Watched(Writer):
        watching = False

        def __getattribute__(self, name):
            shared = name in ("_waiting", "_busy")
            if shared and self.watching and self._lock.holder != threading.get_ident():
                unlocked.append(name)
            return super().__getattribute__(name)

    class Lock:
        holder, real = None, threading.Lock()

        def __enter__(self):
            self.real.acquire()
            self.holder = threading.get_ident()

        def __exit__(self, *_):
            self.holder = None
            self.real.release()

    def full():
        raise OSError("full")

    errors = []
    writer = Watched(disk, errors.append)
    writer._lock, writer.watching = Lock(), True
    writer.later("a", full)
    writer.flush()
    assert (bool(errors), unlocked) == (True, [])


def test_once_it_has_given_up_on_a_job_it_never_says_that_all_is_saved(desk):
    for key in range(MOST_RETRIES + 1):
        desk.add(str(key))
    desk.refuse_all()
    assert isinstance(desk.writer.flush(), OSError)
