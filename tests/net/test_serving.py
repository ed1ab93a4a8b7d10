"""A server's real sockets, on loopback, with its waits made short."""

import asyncio
import errno
import json
import logging
import socket
import sys
import threading
from contextlib import ExitStack, closing, contextmanager

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from bubble_pop.net import limits, sockets
from bubble_pop.net.limits import Capacity
from bubble_pop.net.real_network import Hosting
from bubble_pop.net.server import Server
from tests.net.helpers import HELLO
from tests.waiting import wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs its loopback and its loop")
HANDSHAKE = (
    b"GET /a HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@contextmanager
def serving(server, kind=socket.socket):
    """Gives a way to call it, from an address. Those sockets close before it does."""
    stop, ready = threading.Event(), threading.Event()
    with kind() as listener, ExitStack() as callers:
        listener.bind(("127.0.0.1", 0))
        work = sockets.serve(server, listener, stop, ready.set)
        (thread := threading.Thread(target=asyncio.run, args=[work])).start()
        assert ready.wait(30)
        try:
            at = listener.getsockname()
            yield lambda source="127.0.0.1": callers.enter_context(
                socket.create_connection(at, 15, (source, 0))
            )
        finally:
            callers.close()
            stop.set()
            thread.join()


def over(caller, room="a", **settings):
    return connect(
        f"ws://127.0.0.1/{room}", sock=caller, close_timeout=1, max_queue=None, **settings
    )


def greet(connection):
    connection.send(json.dumps(HELLO))
    answer = json.loads(connection.recv(15))
    return answer.get("reason", answer["type"])


def is_hung_up_on(caller):
    """It may be pinged first, but answers nothing."""
    try:
        return any(not caller.recv(4096) for _ in range(50))
    except ConnectionError:
        return True


def test_a_caller_who_never_shakes_hands_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(limits, "TO_SAY_HELLO", 0.1)
    with serving(Server()) as call:
        assert is_hung_up_on(call())


def test_so_is_one_who_answers_no_ping(monkeypatch):
    for name, seconds in (("TO_SAY_HELLO", 999), ("SEAT_KEPT", 0.2)):
        monkeypatch.setattr(limits, name, seconds)
    for name in ("PING_EVERY", "TO_CLOSE"):
        monkeypatch.setattr(sockets, name, 0.1)
    with serving(Server()) as call:
        (caller := call()).sendall(HANDSHAKE)
        assert is_hung_up_on(caller)


def test_so_is_one_who_leaves_too_much_unread():
    def flood(connection, data, now):
        for _ in range(400):
            connection.send("x" * limits.SERVER_BYTES)

    server = Server()
    server.hear, server.lose = flood, (lost := []).append
    with serving(server) as call:
        (caller := call()).sendall(HANDSHAKE)
        assert b" 101 " in caller.recv(4096)
        caller.sendall(b"\x81\x80\0\0\0\0")  # an empty message
        assert len(wait_for(lambda: lost, 15)) == 1


def test_so_is_one_who_sends_too_many_bytes(monkeypatch):
    monkeypatch.setattr(limits, "BYTES", (4000, 0))
    with serving(Server()) as call, over(call()) as connection, pytest.raises(ConnectionClosed):
        for _ in range(200):
            connection.pong(b"x" * 120)
        greet(connection)


@on_linux
@pytest.mark.parametrize(
    ("source", "claims", "believed"),
    [
        ("127.0.0.1", ["192.0.2.6", "192.0.2.7"], "192.0.2.7"),
        ("127.0.0.1", ["x" * 999], "x" * 64),
        ("127.0.0.2", ["127.0.0.1"], "127.0.0.2"),
    ],
    ids=["the last", "too long", "from elsewhere"],
)
def test_only_a_proxy_on_this_machine_may_name_another_address(source, claims, believed):
    headers = [("X-Real-IP", claim) for claim in claims]
    with serving(server := Server()) as call, over(call(source), additional_headers=headers) as one:
        assert (greet(one), server.rooms["a"].members[0].address) == ("welcome", believed)


@on_linux
def test_silence_makes_way_but_a_player_does_not_and_one_who_has_gone_counts_no_more():
    with serving(Server(Capacity(from_one_address=2))) as call, over(call("127.0.0.2")) as player:
        assert greet(player) == "welcome"
        silent = call("127.0.0.2")
        for _ in range(2 * limits.SPARE):
            with over(call("127.0.0.2")) as passing:
                assert greet(passing) == "welcome"
                passing.send('{"type": "leave"}')
                list(passing)
        with over(silent) as late:
            assert greet(late) == "welcome"
            crowd = [call("127.0.0.2") for _ in range(limits.SPARE + 1)]
            assert is_hung_up_on(crowd[0])
            assert player.ping().wait(15)


@on_linux
def test_running_out_of_files_is_a_line_in_the_log_and_no_traceback(caplog):
    class Full(socket.socket):
        def accept(self):
            raise OSError(errno.EMFILE, "Too many open files")

    with caplog.at_level(logging.ERROR), serving(Server(), Full) as call:
        call()
        wait_for(lambda: caplog.records)
    assert {(record.name, record.exc_info) for record in caplog.records} == {
        (sockets.__name__, None)
    }


def test_a_hosted_game_has_one_room_and_few_connections(monkeypatch):
    listener = socket.create_server(("127.0.0.1", 0))
    at = listener.getsockname()
    monkeypatch.setattr(socket, "create_server", lambda everywhere: listener)
    monkeypatch.setattr("bubble_pop.net.adapters.interfaces", list)
    with closing(Hosting((jobs := []).append, "Sam")), ExitStack() as stack:
        threading.Thread(target=jobs[0]).start()  # the server, and not the announcement

        def call(room):
            return stack.enter_context(over(socket.create_connection(at), room))

        assert [greet(call(room)) for room in "ab"] == ["welcome", "busy"]
        callers = [call("a") for _ in range(60)]
        assert json.loads(callers[-1].recv(15))["reason"] == "busy"
