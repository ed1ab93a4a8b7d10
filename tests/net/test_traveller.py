"""A player's name and tickets, and asking whether a room would take them back."""

from dataclasses import replace

import pytest
from made_up import ROOM

from bubble_pop.backend.pygame import disk
from bubble_pop.net import messages
from bubble_pop.net.messages import RoomSettings
from bubble_pop.net.visitor import Visitor
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.online import MOST_TICKETS, Ticket
from tests.net.helpers import wait


@pytest.fixture
def folder(tmp_path):
    yield (folder := Folder(disk, tmp_path))
    folder.writer.flush()


@pytest.fixture
def visitor(folder, world):
    return Visitor(folder, world.machine())


def visit(visitor, room=ROOM, role="either"):
    wait(visitor.network.world, 0.2, client := visitor.connect(room, role, RoomSettings()))
    visitor.keep_ticket(client)
    return client


def test_a_name_can_be_seen_and_fits_in_a_hello(visitor, folder):
    visitor.rename("x" * 30)
    visitor.rename("\u200b \0")
    assert visitor.name == "x" * 20
    visitor.contacts.change("name", lambda old: replace(old, name="y" * 30))
    folder.writer.flush()
    assert Visitor(folder, visitor.network).name == "y" * 20


def test_a_token_goes_only_to_its_own_room_and_only_if_it_is_sound(visitor):
    elsewhere = str(ROOM._replace(server="ws://192.0.2.5:7654"))
    tickets = Ticket(elsewhere, "1" * 32), Ticket(str(ROOM), "spoilt"), Ticket(str(ROOM), "2" * 32)
    visitor.contacts.change("ticket", lambda old: replace(old, tickets=tickets))
    hellos = [visitor.connect(ROOM, role)._hello for role in ("play", "watch")]
    assert [hello.tokens for hello in hellos] == [("2" * 32,), ()]


def test_only_the_latest_tickets_are_kept_and_each_once(visitor, world):
    for at in range(MOST_TICKETS + 1):
        client = visit(visitor, ROOM._replace(room=f"r{at}"))
    client.hang_up()
    wait(world, 0.2)
    assert visit(visitor, client.invitation).token == client.token
    rooms = [ticket.room[-1] for ticket in visitor.contacts.value.tickets]
    assert "".join(rooms) == "87654321"


def test_leaving_ends_the_offer_to_rejoin_but_calling_off_a_try_does_not(visitor):
    client = visit(visitor)
    visitor.part(visitor.connect(ROOM, "either"))
    assert visitor.contacts.value.rejoin == str(ROOM)
    visitor.part(client)
    assert (visitor.contacts.value.rejoin, visitor.contacts.value.tickets) == ("", ())


def test_the_last_room_is_asked_seldom_and_believed_only_while_it_answers(visitor, world):
    visit(visitor)
    wait(world, 10, inquiry := visitor.ask_about_last_room())
    assert (inquiry.can_rejoin, len(visitor.network.lines)) == (True, 1 + 4)
    visitor.network.cut(99)
    wait(world, 11, inquiry)
    assert (inquiry.can_rejoin, inquiry.is_hopeless) == (False, False)


@pytest.mark.parametrize(
    ("answer", "offered"),
    [
        (messages.write(messages.Goodbye("malformed")), True),
        (messages.write(messages.Goodbye("busy")), False),
        ("<html>", False),
    ],
    ids=["older", "full", "a stranger"],
)
def test_of_other_answers_only_an_older_servers_is_a_yes(visitor, answer, offered):
    visit(visitor)
    (inquiry := visitor.ask_about_last_room()).tick()
    visitor.network.lines[-1].arrive(answer)
    inquiry.tick()
    assert (inquiry.can_rejoin, inquiry.is_hopeless) == (offered, False)
