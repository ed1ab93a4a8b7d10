import pytest

from bubble_pop.backend.pygame import desktop
from tests.backend.recording import Recorder

PAINTING = {"pygame": desktop.backend}
ALL = PAINTING | {"recording": lambda: Recorder().backend()}


@pytest.fixture(params=ALL)
def backend(request):
    made = ALL[request.param]()
    yield made
    made.work.wait()


@pytest.fixture(params=PAINTING)
def painting_backend(request):
    return PAINTING[request.param]()
