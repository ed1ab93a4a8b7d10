"""Saves survive whatever happens to a tab, and travel to and from a desktop."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

from bubble_pop.backend.pygame import disk
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import contents, importing
from tests.storage.transfer_helpers import exported, released

pytestmark = pytest.mark.web
ENDLESS = "from bubble_pop.rules.modes.endless import EndlessSetup as S; flow.play(S('a'), []); 0"
FINISH = """
from bubble_pop.rules import Setup, start
run = stage.profile.begin(start(Setup("tulip", "{}")))
run.match.shoot(0), run.match.end(), run.save()
0
"""
RUNS = "len(stage.profile.saves.names())"


def test_a_run_survives_a_killed_tab(device, site):
    new_tab = device(phone=True)
    tab = new_tab().open(site)
    tab.pick("Play")
    tab.shoot()
    field = tab.python("scene.match.result()")
    tab.stored()
    with suppress(Error):
        tab.page.goto("chrome://crash")
    again = new_tab().open(site)
    again.pick("Continue", "Resume")
    assert again.python("scene.match.result()") == field


def test_hiding_the_tab_pauses_and_saves_to_the_tick(phone):
    phone.python(ENDLESS)
    phone.shoot()
    phone.hide()
    tick = phone.python("flow.stack.under.match.tick")
    phone.reload().pick("Continue")
    phone.expect_heading("Paused")
    assert phone.python("flow.stack.under.match.tick") == tick


def test_two_tabs_that_save_at_once_keep_each_others_runs_and_options(device, site):
    new_tab = device()
    tabs = [new_tab(), new_tab()]
    for tab in tabs:  # so that only the transaction can keep them apart
        tab.page.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
        tab.open(site)
    for tab, difficulty, option in zip(tabs, ("easy", "hard"), ("music", "effects"), strict=True):
        tab.python(f"stage.choose('{option}', 3)" + FINISH.format(difficulty))
    for tab in tabs:
        tab.stored()
    third = new_tab().open(site)
    assert third.python("[stage.options.music, stage.options.effects]") == [3, 3]
    assert third.python(f"[{RUNS}, len(stage.profile.records.value.counted)]") == [2, 2]


def test_what_one_tab_deletes_stays_deleted(device, site):
    new_tab = device()
    first, second = new_tab().open(site), new_tab().open(site)
    first.python(FINISH.format("easy"))
    second.until("__import__('glob').glob('/data/replays/*.json')")
    second.python(
        "folder, (name,) = stage.profile.folder, stage.profile.saves.names()\n"
        "folder.later('delete', lambda: folder.remove(f'replays/{name}.json'))"
    )
    second.stored()
    first.python("stage.choose('music', 1)")
    first.stored()
    assert new_tab().open(site).python(RUNS) == 0


def choose_file(tab, file):
    with tab.page.expect_file_chooser() as chooser:
        tab.pick("Import")
    chooser.value.set_files(file)


def test_a_desktops_data_goes_to_the_browser_and_back_with_what_was_played_there(laptop, tmp_path):
    desktop = released("2", tmp_path / "desktop")
    before = desktop.saves.names()
    laptop.python(FINISH.format("easy"))
    laptop.pick("Options", "Your data")
    choose_file(laptop, exported(desktop))
    laptop.expect_heading("Import")
    laptop.pick("Import")
    laptop.expect_notice("imported")
    laptop.stored()
    assert (
        laptop.reload().python("stage.profile.progress.value.stars") == desktop.progress.value.stars
    )
    laptop.python("flow.your_data.open()")
    with laptop.page.expect_download() as download:
        laptop.page.locator("#controls button").first.click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert importing.merge(desktop, contents.load(file))
    assert len(Profile(disk, desktop.folder.path).saves.names()) == len(before) + 1


def test_the_licences_open_in_another_tab_and_are_not_downloaded_before(laptop):
    laptop.pick("Options", "Your data")
    asked = laptop.page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert asked and not any("licences" in address for address in asked)
    with laptop.page.context.expect_page() as opened:
        laptop.pick("Licenses")
    opened.value.wait_for_load_state()
    lines = opened.value.inner_text("body").splitlines()
    assert {"Pyodide", "Python", "musl", "numpy", "babel", "Fredoka One"} <= set(lines)
    opened.value.set_viewport_size({"width": 360, "height": 640})
    opened.value.locator("summary", has_text="numpy-ma-LICENSE").click()
    assert "Redistribution and use" in opened.value.inner_text("body")
    assert opened.value.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_bad_or_oversized_file_is_refused_with_its_cause(laptop, tmp_path):
    laptop.python(FINISH.format("easy"))
    laptop.pick("Options", "Your data")
    whole = exported(released("2", tmp_path / "desktop")).read_bytes()
    for data, cause in ((whole[:-200], "cut short"), (whole + bytes(40 << 20), "MiB")):
        (file := tmp_path / "mine.zip").write_bytes(data)
        choose_file(laptop, file)
        laptop.expect_notice(cause)
    assert laptop.reload().python(RUNS) == 1


def test_a_browser_that_keeps_nothing_says_so_and_plays(device, site):
    tab = device(phone=True)()
    tab.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    tab.open(site).expect_notice("private browsing")
    tab.pick("Play")
    tab.shoot()
    tab.pick("Pause", "Save and leave", "Continue", "Resume")


def test_a_full_quota_is_told_and_nothing_is_lost_once_there_is_room(device, site):
    tab = device()()
    session = tab.page.context.new_cdp_session(tab.page)
    origin = {"origin": site.rstrip("/")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1 << 20})
    tab.open(site).python(FINISH.format("easy"))
    tab.stored()
    tab.python("import os; open('/data/ballast', 'wb').write(os.urandom(8 << 20))")
    tab.python(FINISH.format("hard"))
    tab.expect_notice("no room")
    session.send("Storage.overrideQuotaForOrigin", origin)
    tab.python("stage.choose('music', 1)")
    tab.stored()
    assert tab.reload().python(RUNS) == 2
