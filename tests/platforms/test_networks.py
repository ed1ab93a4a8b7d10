"""Real networks, inside namespaces of their own. They need root."""

import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

import far_apart
import pytest
from far_apart import running

from bubble_pop.storage import replay_file
from tests.platforms.conftest import ROOT, display
from tests.platforms.test_playing import Game
from tests.waiting import wait_for

pytestmark = pytest.mark.platform
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
TO_HOST, TO_JOIN = ["Right"] * 3, ["Right"] * 4  # from the first poster


@contextmanager
def window(system, host, folder):
    """The game on that host, behind the Versus door."""
    system = replace(system, python=tuple(host.inside(*system.python)))
    game = Game(system, folder.with_suffix(".json"))
    options = "--size", "800x600", "--data-dir", folder, "--record", game.file
    with system.start("-m", "bubble_pop", *options) as game.process:
        try:
            found = wait_for(lambda: game.xdotool("search", "--onlyvisible", "--class", "bubble"))
            game.xdotool("windowfocus", "--sync", found.split()[-1])
            time.sleep(3)
            slowly(game, "Right", "Right", "Right", "Return")
            yield game
        finally:
            game.process.kill()


def slowly(game, *keys):
    for key in keys:
        game.keys(key)
        time.sleep(0.7 if key == "Return" else 0.1)


def shots(game, seat):
    return sum(move[1] == seat for move in game.recorded().get("moves", ()))


def fire_until(done, *games, seconds=90):
    def fire():
        for game in games:
            game.keys("space")
        time.sleep(0.3)
        return done()

    wait_for(fire, seconds)


@pytest.mark.timeout(400)
def test_two_windows_find_each_other_and_play_through_delay_loss_a_cut_and_a_kill(
    headless, tmp_path
):
    with ExitStack() as stack:
        here, there = stack.enter_context(far_apart.wired(300, 50, 1))
        screens = [stack.enter_context(display(headless)) for _ in range(2)]
        host = stack.enter_context(window(screens[0], here, tmp_path / "host"))
        slowly(host, *TO_HOST, "Return", "Return", "Return")  # Host, here, Ready
        with window(screens[1], there, tmp_path / "guest") as guest:
            slowly(guest, *TO_JOIN, "Return")
            time.sleep(6)  # for the game to be found, and take the focus
            slowly(guest, "Return")
            contacts = tmp_path / "guest" / "online.json"
            wait_for(lambda: contacts.exists() and f"ws://{here.address}:" in contacts.read_text())
            time.sleep(1)
            slowly(guest, "Return")
            fire_until(lambda: shots(guest, 1) and shots(host, 2), host, guest)

            there.ip("link set wire down")
            before = host.recorded()["length"]
            time.sleep(6)
            assert host.recorded()["length"] > before + 4 * 60
            there.ip("link set wire up")
            count = shots(host, 2)
            fire_until(lambda: shots(host, 2) > count, guest, seconds=30)

        with window(screens[1], there, tmp_path / "guest") as guest:
            left_at = guest.recorded()["length"]
            slowly(guest, *TO_JOIN, "Return")
            time.sleep(3)  # for the room to be found
            slowly(guest, "Return")
            wait_for(lambda: guest.recorded()["length"] > left_at)  # until then, Space cancels
            count = shots(host, 2)
            fire_until(lambda: shots(guest, 2) > count + 1, guest, seconds=30)
            fire_until(lambda: guest.recorded()["outcome"] != "playing", guest, seconds=200)
            wait_for(lambda: host.recorded()["outcome"] != "playing")
    (mine, match), (theirs, _) = replay_file.load(host.file), replay_file.load(guest.file)
    assert (mine.replay, mine.score, match.over) == (theirs.replay, match.field.score, True)
    assert {move.command.aim for move in match.moves} == {0}  # so the computer never took over


@pytest.mark.timeout(400)
def test_on_a_real_wire_of_300_ms_no_shot_is_late_and_the_own_field_never_waits():
    counts = far_apart.measure(0, 60)
    assert counts["shots"] > 50
    assert [counts[key] for key in ("late", "refused", "own waits", "parted")] == [0] * 4
    assert counts["others waits"] < counts["others ticks"] / 100  # Nagle's algorithm makes it 7%


REPORTER = """
import time
from bubble_pop.net.real_network import Network
it = Network().{}
for _ in range(1200):
    print("now", *{}, flush=True)
    time.sleep(0.1)
"""
HOST = REPORTER.format("host('Sam')", "[it.invitation]")
GUEST = REPORTER.format("look()", "[game.invitation for game in it.games()]")


def reporting(host, code):
    return running(host.inside(sys.executable, "-c", code), stdout=subprocess.PIPE)


def comes_to_say(process, pattern):
    """Within 150 of its reports, which is 15 seconds."""
    return any(re.fullmatch(pattern, line.strip()) for line in islice(process.stdout, 150))


@pytest.mark.short
@pytest.mark.parametrize(("state", "routed"), [("up", True), ("down", True), ("down", False)])
def test_the_invitation_passes_over_an_adapter_that_leads_nowhere(state, routed):
    with far_apart.host(1) as here:
        for name, address, link in (("eth0", "192.168.56.1", state), ("eth1", "10.0.0.1", "up")):
            assert here.ip(f"tuntap add {name} mode tap")
            assert here.ip(f"address add {address}/24 dev {name}")
            assert here.ip(f"link set {name} {link}")
        assert not routed or here.ip("route add default via 10.0.0.254")
        with reporting(here, HOST) as host:
            assert host.stdout.readline().startswith("now ws://10.0.0.1:7654/")


@pytest.mark.timeout(400)
def test_a_game_is_listed_once_both_have_addresses_and_until_its_host_is_killed():
    with far_apart.wired(2, 0, 0) as (here, there):
        assert here.ip("address flush wire") and there.ip("address flush wire")
        with reporting(here, HOST) as host, reporting(there, GUEST) as guest:
            assert comes_to_say(host, "now ws://127.0.0.1:.*") and comes_to_say(guest, "now")
            for end in (here, there):
                assert end.ip(f"address add {end.address}/24 dev wire")
            game = f"now ws://{here.address}:7654/.*"
            assert comes_to_say(guest, game) and comes_to_say(host, game)
            assert not comes_to_say(guest, "now")
            host.kill()
            assert comes_to_say(guest, "now")


def documented(kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / "docs/players/server.md").read_text(), re.S)[1]


@contextmanager
def proxied(host, folder):
    """Two servers behind nginx, as the docs have them. Gives the servers."""
    unit = documented("ini").replace("/opt/bubble-pop/bin", str(Path(sys.executable).parent))
    (folder / "bubble-pop-server@.service").write_text(unit)
    verify = ["systemd-analyze", "verify", folder / "bubble-pop-server@7654.service"]
    assert subprocess.check_output(verify, stderr=subprocess.STDOUT) == b""
    name = "-subj", "/CN=test", "-addext", f"subjectAltName=IP:{host.address}"
    files = "-keyout", folder / "key.pem", "-out", folder / "fullchain.pem"
    subprocess.run(["openssl", "req", "-x509", "-nodes", *name, *files], check=True, **PIPES)
    site = documented("nginx").replace("/etc/ssl/bubble-pop", str(folder))
    main = f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {site} }}"
    (folder / "nginx.conf").write_text(main)
    command = re.search("ExecStart=(.*)", unit)[1]
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running(host.inside(*command.replace("%i", port).split()), **PIPES))
            for port in re.findall(r"server 127.0.0.1:(\d+)", site)
        ]
        assert [server.stdout.readline()[:5] for server in servers] == ["ws://"] * 2
        stack.enter_context(
            running(host.inside("nginx", "-e", "stderr", "-c", folder / "nginx.conf"))
        )
        wait_for((folder / "pid").exists)
        yield servers


@pytest.mark.short
def test_two_servers_behind_nginx_with_tls(headless, tmp_path):
    rooms = ["one", "four", "five", "six"]  # not all of which go to one server
    with ExitStack() as stack:
        there, here = stack.enter_context(far_apart.wired(20, 4, 0))
        servers = stack.enter_context(proxied(there, tmp_path))

        def bot(room, name, env):
            options = (
                "--players",
                2,
                "--bot",
                "expert",
                "--record",
                tmp_path / f"{room}-{name}.json",
            )
            join = "join", f"wss://{there.address}/{room}", *options, "--data-dir", tmp_path / name
            command = here.inside(sys.executable, "-m", "bubble_pop", *join)
            return stack.enter_context(running(command, env=env, **PIPES))

        assert "cannot be trusted" in bot("one", "wary", headless.env).communicate()[1]
        trusting = headless.env | {"SSL_CERT_FILE": str(tmp_path / "fullchain.pem")}
        bots = [bot(room, name, trusting) for room in rooms for name in "ab"]
        wait_for(lambda: len(list(tmp_path.glob("*-[ab].json"))) == len(bots), 60)
        for server in servers:
            server.terminate()
        logs = [server.communicate()[1] for server in servers]
        assert all("The server has closed" in one.communicate()[1] for one in bots)
    came = [re.findall(rf"room (\w+): .* has come from '{here.address}'", log) for log in logs]
    assert (sorted(came[0] + came[1]), all(came)) == (sorted(rooms * 2), True)
    for room in rooms:
        (replay,) = {
            replay_file.load(file)[0].replay for file in tmp_path.glob(f"{room}-[ab].json")
        }
        assert replay.moves
