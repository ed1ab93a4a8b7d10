"""`serve` and `join` as processes of their own, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import load_server
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from bubble_pop import cli
from bubble_pop.net import limits, sockets
from bubble_pop.net.real import Network
from tests.cli.test_real_game import wait_for
from tests.net.helpers import HELLO

# With no pygame, or it cannot start.
GAME = "import sys; sys.modules['pygame'] = None; from bubble_pop import cli; sys.exit(cli.main())"


@contextmanager
def started(*words):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", GAME, *map(str, words)], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving():
    with started("serve", "--port", "0") as server:
        server.url = server.stdout.readline().strip()
        yield server


@pytest.fixture(autouse=True)
def _real(monkeypatch, world):
    monkeypatch.setattr("bubble_pop.net.real.Network", Network)


@contextmanager
def entered(url, **settings):
    with connect(url, proxy=None, **settings) as connection:
        connection.send(json.dumps(HELLO))
        assert json.loads(connection.recv(5))["type"] == "welcome"
        yield connection


def test_a_server_refuses_clearly_and_says_goodbye(tmp_path, capsys):
    def refused(*words):
        assert cli.main(["--data-dir", str(tmp_path), *words]) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        return err

    with serving() as server, entered(f"{server.url}/room") as first:
        port = server.url.removeprefix("ws://127.0.0.1:")
        assert "no such room" in refused("join", f"{server.url}/other")
        assert "names no room" in refused("join", server.url)
        assert "--name" in refused("join", f"{server.url}/room", "--name", "x" * 21)
        assert "cannot listen" in refused("serve", "--port", port)
        with socket.create_connection(("127.0.0.1", int(port))) as browser:
            browser.sendall(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n")
            assert browser.recv(99).startswith(b"HTTP/1.1 426")
        with entered(f"{server.url}/room") as second:
            assert "full" in refused("join", f"{server.url}/room", "--bot", "easy")
            second.send("x" * (limits.CLIENT_BYTES + 1))
            with pytest.raises(ConnectionClosed, match=r"1009.*1024 bytes"):
                list(second)
        server.terminate()
        out, err = server.communicate(timeout=10)
        if sys.platform != "win32":  # where that is a kill
            assert json.loads(list(first)[-1])["reason"] == "closing"
            assert (server.returncode, out, "Traceback" in err) == (0, "", False)
    assert "Nobody answers" in refused("join", f"{server.url}/room")


def bot(url, folder, name, *more):
    files = "--record", folder / f"{name}.json", "--data-dir", folder
    return started("join", f"{url}/room", "--bot", "expert", "--name", name, *files, *more)


def verified(file):
    with started("verify", file) as process:
        return process.communicate()[0]


@pytest.mark.soak
def test_bots_play_a_match_although_one_is_killed_and_a_spectator_comes_late(tmp_path):
    with serving() as server, bot(server.url, tmp_path, "a", "--players", 2) as first:
        with bot(server.url, tmp_path, "b", "--players", 2):
            wait_for((tmp_path / "b.json").exists)
        with (
            bot(server.url, tmp_path, "b") as second,
            bot(server.url, tmp_path, "c", "--watch") as third,
        ):
            ends = {
                (*one.communicate(timeout=280), one.returncode) for one in (first, second, third)
            }
    assert ends == {(verified(tmp_path / f"{name}.json"), "", 0) for name in "abc"}
    assert len(ends) == 1


@pytest.mark.soak
def test_a_killed_server_leaves_a_replay_and_one_line(tmp_path):
    with (
        serving() as server,
        bot(server.url, tmp_path, "a", "--players", 2) as first,
        bot(server.url, tmp_path, "b", "--players", 2),
    ):
        wait_for((tmp_path / "a.json").exists)
        server.kill()
        out, err = first.communicate(timeout=60)
    assert (first.returncode, out, err.endswith("The server has gone.\n")) == (1, "", True)
    assert json.loads(verified(tmp_path / "a.json"))["outcome"] == "playing"


@pytest.mark.soak
def test_a_client_that_talks_but_never_reads_is_dropped():
    with (
        serving() as server,
        entered(f"{server.url}/room", max_queue=1, ping_interval=None) as deaf,
    ):
        began = time.monotonic()
        with suppress(ConnectionClosed):
            while time.monotonic() < began + 2 * limits.SEAT_KEPT:
                deaf.send('{"type": "ping", "sent": 0}')
                time.sleep(0.1)
        assert sockets.PING_EVERY < time.monotonic() - began < 2 * limits.SEAT_KEPT


@pytest.mark.soak
def test_a_flood_of_websockets_own_pings_is_cut_off():
    with serving() as server, entered(f"{server.url}/a") as flood:
        with pytest.raises(ConnectionClosed):
            for _ in range(100_000):
                flood.pong(b"x" * 120)
        with entered(f"{server.url}/b"):
            assert server.poll() is None


@pytest.mark.soak
def test_a_loaded_server_plays_match_after_match_in_flat_memory():
    figures = load_server.measure(40, 240)
    assert (figures["failed"], figures["matches"] >= 40) == (0, True)
    assert figures["MiB at the end"] < figures["MiB halfway"] + 3
