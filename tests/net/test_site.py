"""A site on a server's own port, on loopback."""

import json
import socket
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from bubble_pop import cli
from bubble_pop.content import assets
from bubble_pop.net import limits, site_files
from bubble_pop.net.limits import SPARE, Capacity
from bubble_pop.net.real_network import Hosting
from bubble_pop.net.server import Server
from tests.net import test_sockets
from tests.net.helpers import CODE, HELLO, fake_site
from tests.net.test_serving import greet, is_hung_up_on, on_linux, over, serving
from tests.waiting import wait_for

LARGE = bytes(range(251)) * 80_000  # more than the system's buffers hold


@pytest.fixture
def folder(tmp_path):
    return fake_site(tmp_path / "site")


@contextmanager
def site_of(folder, capacity=None):
    with serving(Server(capacity, site=site_files.listed(folder))) as call:
        yield call


def ask(caller, path, method="GET", **headers):
    browser = HTTPConnection("127.0.0.1")
    browser.sock = caller
    browser.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    return browser.getresponse()


def get(caller, path, method="GET", **headers):
    answer = ask(caller, path, method, **headers)
    return answer.status, answer.read(), answer.headers


def test_files_have_their_types_and_lifetimes_and_share_a_connection(folder):
    year = "public, max-age=31536000, immutable"
    with site_of(folder) as call:
        caller = call()
        for path, name, kind, cache in [
            ("/?from=chat", "index.html", "text/html", "no-cache"),
            ("/sw.js", "sw.js", "text/javascript", "no-cache"),
            ("/manifest.webmanifest", "", "application/manifest+json", "no-cache"),
            (f"/{CODE}/a.wasm", "", "application/wasm", year),
            (f"/{CODE}/a.mjs", "", "text/javascript", year),
            (f"/{CODE}/deep/a%20b.webp", f"{CODE}/deep/a b.webp", "image/webp", year),
        ]:
            status, body, headers = get(caller, path)
            assert (status, body.decode()) == (200, name or path[1:])
            assert (headers.get_content_type(), headers["Cache-Control"]) == (kind, cache)


def test_the_best_encoding_that_both_have_is_sent(folder):
    with site_of(folder) as call:
        for path, accepted, encoding, end in [
            ("/", "gzip, deflate, br, zstd", "br", b".br"),
            ("/", "GZIP;q=0.5, br; q=0.0", "gzip", b".gz"),
            ("/", "zebra", None, b".html"),
            (f"/{CODE}/a.wasm", "br, gzip", "gzip", b".gz"),
            ("/sw.js", "br, gzip", None, b".js"),
        ]:
            _status, body, headers = get(call(), path, Accept_Encoding=accepted)
            assert body.endswith(end) and headers["Content-Encoding"] == encoding
            assert headers["Vary"] == "Accept-Encoding"


def test_heads_revalidation_and_ranges(folder):
    with site_of(folder) as call:
        caller = call()
        status, body, headers = get(caller, "/", "HEAD")
        assert (status, body, headers["Content-Length"]) == (200, b"", "10")
        assert get(caller, "/nothing", "HEAD")[:2] == (404, b"")
        assert get(caller, "/", If_None_Match=headers["ETag"])[:2] == (304, b"")
        assert get(caller, "/", If_None_Match='"old"')[0] == 200
        for asked, part in [("0-1", b"in"), ("6-", b"html"), ("-2", b"ml"), ("9-99", b"l")]:
            assert get(caller, "/", Range=f"bytes={asked}")[:2] == (206, part)
        assert get(caller, "/", Range="bytes=2-4")[2]["Content-Range"] == "bytes 2-4/10"
        assert get(caller, "/", Range="bytes=10-")[0] == 416
        assert get(caller, "/", Range="bytes=0-1", If_Range='"old"')[0] == 200
        assert get(caller, "/", "POST")[0] == 405


@pytest.mark.skipif(sys.platform == "win32", reason="it makes links")
def test_only_the_files_that_were_listed_are_served(folder):
    (secret := folder.parent / "secret").write_text("secret")
    (folder / ".git").mkdir()
    for name in (".env", ".git/config"):
        (folder / name).write_text("secret")
    (folder / "link").symlink_to(secret)
    (folder / "up").symlink_to(folder.parent)
    with site_of(folder) as call:
        (folder / "late").write_text("secret")
        paths = ["../secret", "%2e%2e/secret", "..%5csecret", str(secret), ".env", ".git/config"]
        for path in (*paths, "link", "up/secret", "late", CODE, f"{CODE}/", "%00", "%ff"):
            assert get(call(), f"/{path}")[:2] == (404, b"Not Found\n")
        (folder / "sw.js").unlink()
        (folder / "sw.js").symlink_to(secret)
        status, body, _headers = get(call(), "/sw.js")
        assert status == 503 and b"Start the server again" in body


def test_a_page_from_anywhere_can_enter_a_room(folder):
    with site_of(folder) as call, over(call(), origin="https://pages.example") as player:
        assert greet(player) == "welcome"


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET / HTTP/1.1\r\n\r\n"])
def test_a_caller_who_asks_for_nothing_more_is_hung_up_on(folder, monkeypatch, sent):
    monkeypatch.setattr(limits, "TO_SAY_HELLO", 0.1)
    with site_of(folder) as call:
        (caller := call()).sendall(sent)
        assert is_hung_up_on(caller)


@pytest.mark.parametrize("first", [b"", b"GET / HTTP/1.1\r\n\r\n"])
@pytest.mark.parametrize("sent", [b"GET /" + b"a" * 20_000, b"\x16\x03\r\n\r\n"], ids=len)
def test_so_is_one_who_talks_nonsense(folder, monkeypatch, caplog, first, sent):
    monkeypatch.setattr(limits, "TO_SAY_HELLO", 999)
    with site_of(folder) as call:
        (caller := call()).sendall(first + sent)

        assert is_hung_up_on(caller)
    assert not caplog.records


@pytest.fixture
def pieces(folder, monkeypatch):
    """Where each read of a large file began."""
    (folder / "large.zip").write_bytes(LARGE)
    starts, read = [], site_files.File.read

    def noting(file, start, count):
        assert count <= limits.PIECE_BYTES
        starts.append(start)
        return read(file, start, count)

    monkeypatch.setattr(site_files.File, "read", noting)
    return starts


def test_stalled_downloads_take_no_players_place_and_go_on_when_they_are_read(folder, pieces):
    with site_of(folder, Capacity(connections=1)) as call:
        stalled = [ask(call(), "/large.zip") for _ in range(SPARE + 3)]
        with over(call()) as player:
            assert greet(player) == "welcome"
            assert get(call(), "/")[0] == 200
        assert stalled[0].read() == LARGE
        assert pieces.count(max(pieces)) == 1  # no other was read ahead to its end
        for answer in stalled:
            answer.close()


def test_a_reader_who_stops_is_cut_off(folder, pieces, monkeypatch):
    monkeypatch.setattr(limits, "TO_READ_A_PIECE", 0.1)
    monkeypatch.setattr("bubble_pop.net.connection_count.Door.forget", lambda *_: gone.append(1))
    gone = []
    with site_of(folder) as call, closing(ask(call(), "/large.zip")):
        wait_for(lambda: len(gone) == 2)  # from the porch, and from the downloads
        assert max(pieces) < len(LARGE) - limits.PIECE_BYTES


def test_a_slow_disk_holds_up_no_player(folder, monkeypatch):
    reading, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(site_files.File, "read", lambda *_: (reading.set(), go_on.wait(), b"")[2])
    with site_of(folder) as call:
        try:
            call().sendall(b"GET / HTTP/1.1\r\n\r\n")
            assert reading.wait(15)
            with over(call()) as player:
                assert greet(player) == "welcome"
        finally:
            go_on.set()


@on_linux
def test_idle_connections_make_way_and_busy_ones_are_bounded(folder, pieces, monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOADS", Capacity(from_one_address=1))
    with site_of(folder) as call:
        assert get(idle := call("127.0.0.2"), "/")[0] == 200
        busy = [ask(call("127.0.0.2"), "/large.zip") for _ in range(1 + SPARE)]
        assert is_hung_up_on(idle)
        with pytest.raises(ConnectionError):
            get(call("127.0.0.2"), "/")
        assert get(call("127.0.0.3"), "/")[0] == 200
        for answer in busy:
            answer.close()


def test_requests_over_the_pace_wait_and_spend_nothing_of_a_players_allowance(folder, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", (5, 1000))
    monkeypatch.setattr(limits, "BYTES", (1000, 0))
    with site_of(folder) as call:
        caller = call()
        assert {get(caller, "/sw.js")[0] for _ in range(100)} == {200}


def test_a_hosted_game_serves_its_own_site(folder, monkeypatch):
    listener = socket.create_server(("127.0.0.1", 0))
    at = listener.getsockname()
    monkeypatch.setattr(socket, "create_server", lambda everywhere: listener)
    monkeypatch.setattr("bubble_pop.net.adapters.interfaces", list)
    monkeypatch.setattr(assets, "site", lambda: folder)
    with closing(Hosting((jobs := []).append, "Sam")), socket.create_connection(at, 15) as caller:
        threading.Thread(target=jobs[0]).start()  # the server, and not the announcement
        assert get(caller, "/")[1] == b"index.html"


def test_a_folder_that_is_no_site_is_refused(tmp_path, capsys):
    for folder, cause in ((tmp_path, "no index.html"), (tmp_path / "none", "make web")):
        assert cli.main(["serve", "--port", "0", "--site", str(folder)]) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1) and cause in err


@on_linux
def test_the_command_prints_the_page_and_stops_in_mid_download(folder, pieces):
    with test_sockets.serving("--site", folder) as server:
        assert server.stdout.readline() == f"http://127.0.0.1:{server.port}/\n"
        at = "127.0.0.1", server.port
        with (
            socket.create_connection(at),
            socket.create_connection(at) as caller,
            closing(ask(caller, "/large.zip")),
        ):
            server.terminate()
            assert (server.wait(limits.TO_READ_A_PIECE - 5), server.stderr.read()) == (0, "")


@pytest.mark.parametrize(("has_site", "asks"), [(True, True), (True, False), (False, True)])
def test_only_a_client_that_asks_hears_of_a_site_since_an_older_one_would_leave(
    folder, has_site, asks
):
    server = Server(site=site_files.listed(folder) if has_site else None)
    with serving(server) as call, over(call(), "a?site" if asks else "a") as player:
        player.send(json.dumps(HELLO))
        assert json.loads(player.recv(15)).get("site") == ((has_site and asks) or None)
        assert [*server.rooms] == ["a"]
