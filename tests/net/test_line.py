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

from bubble_pop.net.sockets import Line
from tests.net.helpers import eventually


@contextmanager
def answering(handler=lambda connection: connection.send("hello"), **settings):
    with serve(handler, "127.0.0.1", 0, **settings) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.socket.getsockname()[1]


def first_word(url):
    line = Line(url)
    eventually(lambda: line.trouble)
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
