"""`serve` and `join` as processes of their own, on loopback."""

import json
import re
import select
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import load_server
import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from bubble_pop import cli
from bubble_pop.net import limits, sockets
from bubble_pop.net.real_network import Network
from tests.net.helpers import HELLO
from tests.waiting import wait_for

# With no pygame, or it cannot start.
GAME = "import sys; sys.modules['pygame'] = None; from bubble_pop import cli; sys.exit(cli.main())"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs its limits and addresses")


@contextmanager
def started(*words, files=None, log=subprocess.PIPE):
    """With a soft and a hard limit on its open files."""
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, {files}); " * bool(files)
    pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
    command = [sys.executable, "-c", limit + GAME, *map(str, words)]
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(*words, **settings):
    with started("serve", "--port", "0", *words, **settings) as server:
        server.url = server.stdout.readline().strip()
        server.port = int(server.url.rpartition(":")[2])
        yield server


@pytest.fixture(autouse=True)
def _real(monkeypatch, world):
    monkeypatch.setattr("bubble_pop.net.real_network.Network", Network)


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
        assert "plays race" in refused("join", f"{server.url}/room", "--coop", "3", "--watch")
        assert "from 1 to 30" in refused("join", f"{server.url}/room", "--coop", "31")
        assert "for Versus" in refused("join", f"{server.url}/room", "--coop=1", "--rule=race")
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


@pytest.fixture
def many_files():
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@on_linux
@pytest.mark.parametrize(
    ("source", "files", "most"),
    [("127.0.0.2", 1024, 40), ("127.0.0.1", 1024, 908), ("127.0.0.1", 256, 164)],
)
def test_silent_connections_keep_nobody_out(many_files, tmp_path, source, files, most):
    with ExitStack() as stack:
        log = stack.enter_context((tmp_path / "log").open("w"))
        server = stack.enter_context(serving(files=(files, files), log=log))
        early, silent = stack.enter_context(entered(f"{server.url}/room")), select.poll()
        for _ in range(1100):
            caller = socket.create_connection(("127.0.0.1", server.port), 30, (source, 0))
            silent.register(stack.enter_context(caller), select.POLLIN)
        with entered(f"{server.url}/room"):
            assert 1100 - len(silent.poll(0)) <= most
        assert early.ping().wait(30)
    lines = (tmp_path / "log").read_text().splitlines()
    assert [
        line for line in lines if "has come" not in line and "156 connections" not in line
    ] == []


@on_linux
def test_a_server_asks_for_as_many_files_as_it_needs():
    with serving(files=(256, 2048)) as server:
        assert psutil.Process(server.pid).rlimit(psutil.RLIMIT_NOFILE) == (1000, 2048)


def test_strangers_cannot_fill_the_log(tmp_path):
    with (tmp_path / "log").open("w") as log, serving(log=log) as server:
        for _ in range(300):
            with connect(f"{server.url}/room", proxy=None) as stranger:
                stranger.send("nonsense")
                assert "malformed" in stranger.recv(30)
    assert 100 <= (tmp_path / "log").read_text().count("\n") < 300


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="there is no IPv6")
def test_a_server_on_every_ipv6_address_lets_in_both_families():
    with serving("--host", "::") as server:
        with entered(f"ws://127.0.0.1:{server.port}/a"), entered(f"ws://[::1]:{server.port}/a"):
            server.kill()
        assert re.findall("from '(.*)'", server.communicate()[1]) == ["127.0.0.1", "::1"]


def bot(url, folder, name, *more):
    files = "--record", folder / f"{name}.json", "--data-dir", folder
    return started("join", f"{url}/room", "--bot", "expert", "--name", name, *files, *more)


def verified(file):
    with started("verify", file) as process:
        return process.communicate()[0]


@pytest.mark.slow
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


@pytest.mark.slow
def test_bots_play_a_level_together_and_a_spectator_keeps_the_same_replay(tmp_path):
    room = "--players", 2, "--coop", 1
    with (
        serving() as server,
        bot(server.url, tmp_path, "c", "--watch", *room) as third,
        bot(server.url, tmp_path, "a", *room) as first,
        bot(server.url, tmp_path, "b", *room) as second,
    ):
        ends = {(*one.communicate(timeout=280), one.returncode) for one in (first, second, third)}
    assert ends == {(verified(tmp_path / f"{name}.json"), "", 0) for name in "abc"}
    ((result, _, _),) = ends
    assert [player["shots"] > 0 for player in json.loads(result)["players"]] == [True, True]


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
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
