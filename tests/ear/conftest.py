import pytest

from tests.ear.listener import Sitting


@pytest.fixture
def sit(tmp_path):
    sittings = []

    def sit(**settings):
        for sitting in sittings:
            sitting.flow.close()
        sittings[:] = [Sitting(tmp_path / "data", **settings)]
        return sittings[0]

    yield sit
    for sitting in sittings:
        sitting.flow.close()


@pytest.fixture
def game(sit):
    game = sit()
    game.listen()
    return game
