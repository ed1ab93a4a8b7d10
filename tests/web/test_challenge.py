"""A challenge by its link, at load and on a change of the address."""

import pytest

from bubble_pop.rules import Setup, start
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import challenge_codes

pytestmark = pytest.mark.web


def test_a_link_opens_a_challenge_and_a_damaged_one_says_so(device, site):
    theirs = start(Setup("tulip"))
    theirs.shoot(314)
    code = challenge_codes.to_code(Replay.of(theirs))
    tab = device()().open(f"{site}#challenge={code}")
    tab.expect_heading("A challenge!")
    assert tab.python("flow.sharing.site()").rstrip("/") == site.rstrip("/")
    tab.pick("Play")
    tab.until("scene.is_game and scene.match.setup.seed == 'tulip'")
    tab.page.evaluate("(hash) => { location.hash = hash; }", f"challenge={code[:20]}")
    tab.expect_notice("damaged")
