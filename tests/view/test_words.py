"""Every word on a screen can be translated, and nothing depends on the words."""

import gettext
import itertools
import re
import shutil

import pytest
import tour
from pseudo import Pseudo

from bubble_pop.backend.pygame import desktop, disk
from bubble_pop.content import seeds
from bubble_pop.language import words
from bubble_pop.scenes import prompts
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile
from bubble_pop.view import names
from bubble_pop.view.drawing.text import Pen
from tests.strategies import FORMATS

# Players' own text in the tour: seeds, names, files and initials; and keys that type one letter.
RANDOM_SEED = rf"({'|'.join(seeds.ADJECTIVES)})-\w+-\d+"
OWN = rf"{RANDOM_SEED}|泡泡.*|tulip|fern|maple|[Ss]howcase(-1.txt)?|AXO|POP|WWW|ZED|BA|BAA"
OWN += r"|\b[A-Z](\b|ю)"  # and a team's letter, before the pseudo-language's padding
OWN += r"|Otter|Panda|Waffle|Gecko|k7mq2x|p4wx9d|(ws://|https?://|192\.0\.2\.)\S+"
OWN += "|Two Anchors|One Pair|Bridge|^Pinch$"  # the names of the tour's own levels
OWN += "|python3 start.py web"  # a command to type
OWN += "|English"  # each language goes by its own name
OWN += "|No space left on device"  # the system's words


@pytest.fixture(scope="module")
def language():
    return Pseudo()


@pytest.fixture(autouse=True)
def _speak_it(language, monkeypatch):
    words.use(language, "ru")
    monkeypatch.setattr("bubble_pop.language.catalogues.speak", lambda *choice: "")
    yield
    words.use(gettext.NullTranslations())


def unmarked(texts):
    return sorted(text for text in texts if re.search("[A-Za-z]", re.sub(OWN, "", text)))


@pytest.mark.slow
def test_no_screen_shows_an_unmarked_word_and_none_is_saved(tmp_path, monkeypatch):
    shown = set()
    sprite = Pen.sprite
    monkeypatch.setattr(
        Pen, "sprite", lambda pen, text, *a, **k: shown.add(text) or sprite(pen, text, *a, **k)
    )
    monkeypatch.setattr(Pen, "paragraph", lambda pen, text, *style, **more: shown.add(text))
    for flow in tour.flows(desktop.backend(), tmp_path, (640, 480), reduced_motion=True):
        for _ in tour.screens(flow):
            flow.stage.repaint()
            flow.stack.draw(0)
            shown |= {*flow.stage.profile.folder.notices}
    assert len(shown) > 300
    assert not unmarked(shown), "\n".join(unmarked(shown))
    assert [file for file in tmp_path.rglob("*.json") if "ю" in file.read_text("utf-8")] == []


def test_nor_does_the_prompt_for_any_device(rig):
    tables = (prompts.MENU, prompts.PLAY, prompts.MORE, *prompts.LESSONS.values())
    lines = itertools.chain(*(table.values() for table in tables))
    assert unmarked(rig.stage.prompt({"keys": line}) for line in lines) == []


@pytest.mark.parametrize("text", ["", "123456789", "11", "1........\n.......1"])
def test_nor_the_reason_why_a_dropped_level_is_refused(text):
    with pytest.raises(BadFile) as caught:
        level_file.parse(text)
    assert unmarked([str(caught.value).replace("x b * z", "")]) == []


def test_old_records_show_their_labels_in_the_players_language(tmp_path):
    bests = Profile(disk, shutil.copytree(FORMATS / "1", tmp_path / "old")).records.value.bests
    ((key, best),) = bests.items()
    assert unmarked([names.record(key, best.label)]) == []
    assert names.record("campaign/1/000-0123456789", "My kite") == "My kite"
    words.use(gettext.NullTranslations())
    assert names.record(key, best.label) == best.label
