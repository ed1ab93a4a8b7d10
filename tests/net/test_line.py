"""A client's real socket, against small servers on loopback."""

import shutil
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import pytest
from websockets.sync.server import serve

from bubble_pop.net import limits
from bubble_pop.net.sockets import MOST_QUEUED, Line
from tests.waiting import wait_for


@contextmanager
def answering(handler=lambda connection: connection.send("hello"), **settings):
    with serve(handler, "127.0.0.1", 0, **settings) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.socket.getsockname()[1]


def first_word(url):
    line = Line(url)
    wait_for(lambda: line.trouble)
    return (line.receive() or (0, line.trouble))[1]


def test_a_silent_first_address_does_not_hide_the_second(monkeypatch):
    with ExitStack() as stack:
        silent = stack.enter_context(socket.create_server(("127.0.0.1", 0), backlog=0))
        for _ in range(3):  # with its queue full, it ignores the next
            filler = stack.enter_context(socket.socket())
            filler.setblocking(False)
            filler.connect_ex(silent.getsockname())
        places = silent.getsockname(), ("127.0.0.1", stack.enter_context(answering()))
        found = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", place) for place in places]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *name: found)
        assert first_word("ws://localhost:7654/room") == "hello"


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"), reason="it stands in for Linux's store"
)
def test_the_systems_certificates_are_trusted_where_python_has_none(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout", key, "-out", certificate
    subprocess.run([*make.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "missing"))
    with answering(ssl=context) as port, monkeypatch.context() as system:
        url = f"wss://127.0.0.1:{port}/room"
        assert first_word(url) == "certificate"
        system.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(certificate)])
        assert first_word(url) == "hello"
        assert first_word(f"wss://localhost:{port}/room") == "certificate"
        system.undo()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert first_word(url) == "hello"


@pytest.mark.parametrize(("more", "heard"), [(0, True), (1, False)])
def test_a_message_that_is_too_long_ends_the_line(more, heard):
    text = "x" * (limits.SERVER_BYTES + more)
    with answering(lambda connection: connection.send(text)) as port:
        assert first_word(f"ws://127.0.0.1:{port}/room") == (text if heard else "gone")


def test_a_flood_waits_in_the_socket_until_it_is_wanted():
    def flood(connection):
        for at in range(2 * MOST_QUEUED):
            connection.send(str(at))
        connection.recv()

    with answering(flood) as port:
        line, queued = Line(f"ws://127.0.0.1:{port}/room"), []
        wait_for(lambda: len(line._inbox) > MOST_QUEUED)
        for at in range(2 * MOST_QUEUED):
            queued.append(len(line._inbox))
            assert wait_for(line.receive)[1] == str(at)
            if at == 0:
                wait_for(lambda: len(line._inbox) > MOST_QUEUED)
        line.send("enough")
    assert max(queued) == MOST_QUEUED + 1


def test_a_line_that_does_not_open_keeps_only_so_much_to_send():
    with socket.create_server(("127.0.0.1", 0)) as mute:
        line = Line(f"ws://127.0.0.1:{mute.getsockname()[1]}/room")
        for _ in range(MOST_QUEUED + 5):
            line.send("hello")
            line._loop.call_soon_threadsafe((posted := threading.Event()).set)
            posted.wait(30)
        assert line._outbox.qsize() == MOST_QUEUED
