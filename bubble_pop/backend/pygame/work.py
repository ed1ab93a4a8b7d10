"""The second thread, on which pictures and sounds are made."""

import threading

from bubble_pop.backend.jobs import Job, Queue
from bubble_pop.backend.pygame import main_thread, memory


class Work:
    def __init__(self) -> None:
        self.background, self.between_frames = Queue(), Queue()
        self._thread = threading.Thread()
        self._fault: Exception | None = None

    def go_on(self) -> None:
        if self._fault:
            raise self._fault
        if self.background.due and not self._thread.is_alive():
            main_thread.free_unused()  # to make room for what is made
            self._thread = threading.Thread(target=self._run, name="making")
            self._thread.start()

    def _run(self) -> None:
        try:
            self.background.work()
        except Exception as fault:
            self._fault = fault

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def free_memory(self) -> None:
        memory.collect()
        self._giving_back = Job(memory.give_back, self.background)
