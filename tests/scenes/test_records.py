"""Records: every best is somewhere, and is one press from its replay."""

from dataclasses import replace

import pytest
from tour_records import DAYS, KEYS

from bubble_pop.rules.match import ASSISTED
from bubble_pop.scenes.description import describe
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.records import Best
from tests.rig import Keys, Mouse, Stick, Touch

ODD = ("", "co-op/1/easy", "classic/9/easy/3", "classic/1/brutal/3", "campaign/1/002-0123456789")


def keep(rig, keys, days=()):
    """Each is held by a run that bears its name."""
    bests, daily = (
        {key: Best(100, "A label", key, key.endswith(ASSISTED)) for key in each}
        for each in (keys, days)
    )
    rig.stage.profile.records.change("test", lambda old: replace(old, bests=bests, daily=daily))


@pytest.fixture
def watched(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "bubble_pop.flow.laptop.replays.ReplayFlow.open_saved", lambda _, name: opened.append(name)
    )
    return opened


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=str)
def test_every_best_that_the_map_does_not_show_is_in_just_one_place(boot, watched, size):
    rig, on_the_map = boot(size=size), campaign_levels.level(1).key
    plain = {key.removesuffix(ASSISTED) for key in (*KEYS, *ODD)} | {campaign_levels.level(99).key}
    keys = [*plain, *(key + ASSISTED for key in plain)]
    keep(rig, [*keys, on_the_map, on_the_map + ASSISTED], DAYS)
    rig.flow.watching.open_records()
    for label in [tile.label for tile in rig.scene.widgets[:-3]]:
        rig.widget(label).activate()
        for _page in range(pages := rig.scene.pages):
            for card in rig.scene.widgets[2 * (pages > 1) : -1]:
                card.activate()
            if pages > 1:
                rig.scene.widgets[1].activate()
        rig.stack.pop()
    assert sorted(watched) == sorted([*keys, *DAYS])


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_a_cell_of_a_table_opens_its_replay(rig, watched, device):
    keep(rig, KEYS)
    rig.flow.watching.open_records()
    hands = device(rig)
    for label in ("Classic", "Hard · 6 colors"):
        hands.pick(label)
    assert watched == ["classic/1/hard/6"]


def test_a_lone_best_stands_at_the_top_of_a_page_of_vacancies(rig):
    keep(rig, ["classic/0/easy/3"])
    rig.flow.watching.open_records()
    Mouse(rig).pick("Other records")
    assert rig.scene.widgets[0].box.bottom <= min(box.top for box in rig.scene.vacancies)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=str)
def test_back_and_the_prompt_stay_put_from_screen_to_screen(boot, size):
    rig, places = boot(size=size), set()
    for way in (["Solo"], ["Records"], ["Records", "Awards"], ["Records", "Replays"]):
        rig.flow.go_home()
        for label in way:
            Mouse(rig).pick(label)
        back, prompt = rig.widget("Back").box, rig.scene.card.prompt
        assert back.bottom <= prompt.top
        places.add((back.center, back.height, tuple(prompt)))
    assert len(places) == 1


def test_assisted_bests_are_apart_and_named_so(rig):
    keep(rig, ["endless/1/easy/assisted"])
    rig.flow.watching.open_records()
    tiles = {control.name: control.value for control in describe(rig.scene).controls}
    assert (tiles["Endless"], tiles["Classic"]) == ("Assisted: 100", "No best yet")
    assert "Other records" not in tiles
    Mouse(rig).pick("Endless")
    assert "Assisted" in describe(rig.scene).lines
