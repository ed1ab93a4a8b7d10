"""A browser in a room. The test with a real window needs root, for its network namespaces."""

import os
import shlex
import sys
import time
from contextlib import ExitStack

import chromium
import far_apart
import pytest
import zxingcpp
from PIL import ImageGrab
from playwright.sync_api import expect

from tests.platforms.conftest import System, display
from tests.platforms.test_networks import TO_HOST, fire_until, shots, slowly, window
from tests.waiting import wait_for
from tests.web.tab import Tab

pytestmark = pytest.mark.web
MIDDLE = """
x, y = scene.layout.places[1].at(3, 6) if scene.is_game else (1, 1)
[x / stage.screen.point, y / stage.screen.point]
"""
OVER_THE_LAUNCHER = """
x, y = scene.layout.places[0].at(scene.match.launcher_of(scene.runner.seat).x, 8)
[x / stage.screen.point, y / stage.screen.point]
"""
CLIENT = "flow.online_play.in_room.client"
HOST_HAS_SHOT = "scene.match.sides[0].shots"


def test_a_phone_plays_a_real_window_through_its_qr_code(browser, tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    with ExitStack() as stack:
        here, there = stack.enter_context(far_apart.wired(4, 0, 0))
        screen = stack.enter_context(display(System((sys.executable,), env)))
        host = stack.enter_context(window(screen, here, tmp_path / "host"))
        slowly(host, *TO_HOST, "Return", "Return")  # Host, here
        (code,) = wait_for(
            lambda: zxingcpp.read_barcodes(ImageGrab.grab(xdisplay=screen.env["DISPLAY"]))
        )
        assert code.text.startswith(f"http://{here.address}:7654/#join=")

        (program := tmp_path / "chromium").write_text(
            f'#!/bin/sh\nexec {shlex.join(there.inside(chromium.program()))} "$@"\n'
        )
        program.chmod(0o755)
        how = {"executable_path": program, "args": chromium.flags(here.address)}
        phone = stack.enter_context(browser.browser_type.launch(**how))
        tab = Tab(phone.new_page(**chromium.PHONE | {"device_scale_factor": 1}))
        tab.page.set_default_timeout(90_000)
        tab.open(code.text).pick("Ready")
        slowly(host, "Return")  # Ready
        tab.until("scene.is_game")

        def tap_until(done):
            def tap():
                tab.page.touchscreen.tap(*tab.python(MIDDLE))
                time.sleep(0.3)
                return done()

            wait_for(tap, 120)

        tap_until(lambda: shots(host, 2))
        fire_until(lambda: tab.python(HOST_HAS_SHOT), host)
        count = shots(host, 2)
        tab.reload().until("scene.is_game")  # and has its seat again
        tap_until(lambda: shots(host, 2) > count)
        fire_until(lambda: host.recorded()["outcome"] != "playing", host, seconds=200)
        tab.until("not scene.is_game")
        theirs = tab.python(
            "saves = stage.profile.saves; len(saves.peek(saves.names()[0]).replay.moves)"
        )
        assert (theirs, tab.faults) == (len(host.recorded()["moves"]), [])


def test_one_browser_makes_a_room_and_its_link_brings_another(device, site):
    host = device(permissions=["clipboard-read"])().open(site)
    host.pick("Versus", "Host online")
    expect(host.control("Host on this network")).to_have_count(0)
    host.pick("Host on that server", "Copy invitation")
    link = host.page.evaluate("navigator.clipboard.readText()")
    guest = device(phone=True)().open(link)
    for tab in (guest, host):
        tab.pick("Ready")
    guest.until("scene.is_game")
    guest.pick("Menu", "Leave", "Leave")
    guest.expect_heading("Bubble Pop")
    guest.page.wait_for_url(site)  # or a reload would enter the room again


def test_two_browsers_play_co_op_and_see_each_others_shots(device, site):
    host = device(permissions=["clipboard-read"])().open(site)
    host.pick("Versus", "Host online", "Host on that server", "Settings")
    host.until("scene.heading == 'Settings'")
    host.python("scene.widgets[0].adjust(-1)")  # the rule, from Survival round to co-op
    host.until(f"{CLIENT}.roster.terms.is_coop")
    host.pick("Back", "Copy invitation")
    guest = device(phone=True)().open(host.page.evaluate("navigator.clipboard.readText()"))
    guest.until(f"{CLIENT}.roster and {CLIENT}.roster.terms.coop == 1")
    for tab in (guest, host):
        tab.pick("Ready")
    for tab in (guest, host):
        tab.until("scene.is_game and scene.match.tick > 0")
    host.page.mouse.click(*host.python(OVER_THE_LAUNCHER))
    guest.page.touchscreen.tap(*guest.python(OVER_THE_LAUNCHER))
    for tab in (guest, host):
        tab.until(f"{CLIENT}.following.sent")
        tab.until(f"all(tally.shots for tally in {CLIENT}.following.confirmed.field.tallies)")
    moves = f"[list(move.command) for move in {CLIENT}.following.confirmed.moves[:2]]"
    assert host.python(moves) == guest.python(moves)
    assert host.faults == guest.faults == []


def test_a_link_to_another_server_asks_first_and_a_bad_one_stays_text(device, site):
    tab, sockets = device()(), []
    tab.page.on("websocket", sockets.append)
    with chromium.serving() as other:
        tab.open(f"{site}#join={other.replace('http', 'ws')}abc")
        tab.expect_heading("Join this room?")
        expect(tab.control("Cancel")).to_be_focused()
        assert sockets == []
        tab.pick("Join")
        expect(tab.page.locator("#lines")).to_contain_text("no such room")
    tab.page.evaluate("location.hash = '#join=<img src=x onerror=alert(1)>'")
    tab.expect_notice("does not lead to a room")
    assert tab.page.locator("#game img").count() == 0
