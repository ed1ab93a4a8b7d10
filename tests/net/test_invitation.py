"""Invitations as people type and paste them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.net import invitation
from bubble_pop.net.invitation import BadInvitation

LINK = "ws://den.example:7654/k7mq2x"


@pytest.mark.parametrize(
    "typed",
    [
        "ws://den.example:7654/k7mq2x",
        " WS://Den.Example:7654/K7MQ2X/\r\n",
        "\ufeff“ws://den.example:7654/k7mq2x”",
        "Come and play: <ws://den.example:7654/k7mq2x>. See you!",
        "http://den.example:7654/k7mq2x?from=chat",
        "den.example/k7mq2x",
        "\uff57\uff53\uff1a//den.example:7654/k7mq2x\u00a0",
    ],
    ids=range(7),
)
def test_an_invitation_reads_as_people_paste_it(typed):
    assert invitation.read(typed) == ("ws://den.example:7654", "k7mq2x")


@pytest.mark.parametrize("text", ["wss://den.example/a", "ws://[::1]:9/a", "ws://den.example:1"])
def test_other_forms_stay_as_they_are(text):
    assert str(invitation.read(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "two words", "ftp://a/b", "ws://a:99999/b", "ws://me@a/b", "ws://a/b/c", "ws://a/ü"],
)
def test_a_bad_one_is_refused(text):
    with pytest.raises(BadInvitation):
        invitation.read(text)


@given(st.text("ws:/[]a.1@%-ü \0", max_size=14) | st.text())
def test_any_text_is_refused_or_reads_back_the_same(text):
    read = invitation.or_none(text)
    assert read is None or invitation.read(str(read)) == read


@pytest.mark.parametrize(
    "message",
    [
        "`{}`",
        "```\n{}\n```",
        "**{}**",
        "_{}_",
        "__come to {}__",
        "~~{}~~",
        "||{}||",
        "[{}]",
        "[our room]({})",
        "[{0}]({0})",
        "<{}|our room>",
        "&lt;{}&gt;",
        '<a href="{}">here</a>',
        "> {}\n> see you",
        "[10:30] Sam: {}?",
        "{}: come!",
        "{}。",
        "「{}」、",
        "ここ{}に来てね",
        "{}로 와",
        "{}…come",
        "{}—now",
        "{}🫧",
        "{}'s open",
        "\u2066{}\u2069\u200f",
        "see https://example.org/a then {}",
        "{} and https://example.org:8443/a",
        "the server is ws://den.example and the room {}",
    ],
)
def test_whatever_a_chat_program_puts_round_it_falls_away(message):
    for link in (LINK, "http://den.example:7654/#join=k7mq2x"):
        assert str(invitation.read(message.format(link))) == LINK


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ws://den.example/k7mq2x", LINK),
        ("http://den.example/k7mq2x", LINK),
        ("ws://den.example:80/a", "ws://den.example:80/a"),
        ("https://den.example/a", "wss://den.example/a"),
        ("ws://den.\u200bexample:7654/k7m\u00adq2x", LINK),
        ("ws://den.exa\r\n> mple:7654/k7mq2x", LINK),
        ("ws://den.example:7654/\nk7mq2x", LINK),
        ("ws://den.example:1\nthanks", "ws://den.example:1"),
        ("at 10:30 and/or later, den.example/k7mq2x please", LINK),
        ("see https://example.org/a then den.example:7654/k7mq2x", LINK),
        ("the server is den.example:7654.", "ws://den.example:7654"),
        ("ws://den/my\\_room", "ws://den:7654/my_room"),
        ("ws://den/_a_", "ws://den:7654/_a_"),
        ("den", "ws://den:7654"),
        ("ws://bücher.example/a", "ws://xn--bcher-kva.example:7654/a"),
        ("fd00:5::1", "ws://[fd00:5::1]:7654"),
        ("`fd00:5::1/a`", "ws://[fd00:5::1]:7654/a"),
        ("ws://fd00:5::/a", "ws://[fd00:5::]:7654/a"),
        ("[::1]:9/a", "ws://[::1]:9/a"),
    ],
)
def test_it_leads_where_it_was_meant_to(typed, meant):
    assert str(invitation.read(typed)) == meant


@pytest.mark.parametrize(
    "text",
    [
        "see https://example.org/a then ws://den/b/c",
        "ws://den/café",
        "ws://den/a+b",
        "ws://den/" + "a" * 33,
        "ws://den:0/a",
        "ws://d%n/a",
        "ws://" + "den." * 50 + "example/a",
        LINK + " and so on" * 1000,
    ],
    ids=range(8),
)
def test_a_spoilt_one_never_leads_to_another_room(text):
    with pytest.raises(BadInvitation):
        invitation.read(text)


@pytest.mark.parametrize(
    ("link", "meant"),
    [
        ("http://Den.Example:7654/#join=K7MQ2X", LINK),
        ("http://den.example/#join=a", "ws://den.example:80/a"),
        ("https://den.example/games/pop/index.html?from=chat#join=a&b=c", "wss://den.example/a"),
        ("https://den.example:8443#join=a", "wss://den.example:8443/a"),
        ("http://[::1]/#join=a", "ws://[::1]:80/a"),
        ("http://[::1]:9/#join=ws://[::2]:8/a", "ws://[::2]:8/a"),
        (f"https://pages.example/#join={LINK}", LINK),
        ("https://pages.example/#join=wss%3A%2F%2Fden.example%2Fa", "wss://den.example/a"),
    ],
)
def test_a_link_to_the_site_means_the_same_when_pasted_and_in_a_browser(link, meant):
    assert str(invitation.read(link)) == str(invitation.from_page(link)) == meant
    assert str(invitation.read(invitation.read(meant).link)) == meant


def test_such_a_link_may_lack_its_scheme_or_be_broken_by_mail():
    for text in ("at den.example:7654/#join=k7mq2x", "http://den.example:7654/#jo\n> in=k7mq2x"):
        assert str(invitation.read(text)) == LINK


@pytest.mark.parametrize(
    "join",
    ["", "ü", "a" * 33, "a/b", "den.example/a", "ws://a", "ws://me@a/b", "http://a/b", "%00"],
)
def test_a_link_that_names_no_room_is_refused(join):
    for read in (invitation.read, invitation.from_page):
        with pytest.raises(BadInvitation):
            read(f"http://den.example/#join={join}")


@given(st.text("ws:/[]a.1@%-ü #&\0", max_size=14) | st.text())
def test_any_page_is_refused_or_leads_to_a_plain_invitation(text):
    for link in (
        f"http://a/#join={text}",
        f"http://a/#join=ws://{text}/a",
        f"http://{text}#join=a",
    ):
        with suppress(BadInvitation):
            assert str(invitation.from_page(link)).isascii()
