"""`join`: enter a room, with a window or as the computer."""

import json
import time
from collections.abc import Iterator
from contextlib import closing

from bubble_pop.backend.pygame import disk
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, Refusal, complain, say
from bubble_pop.cli.play import check_writable, record
from bubble_pop.net import invitation, limits, real_network
from bubble_pop.net.bot import Bot
from bubble_pop.net.client import Client
from bubble_pop.net.messages import RoomSettings
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.net.visitor import Visitor, clean_name
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.setup import RACE
from bubble_pop.storage.data_folder import Folder, default_path

ADVICE = {"no room": "--players makes it", "full": "--watch watches"}


def ticks() -> Iterator[None]:
    due = time.perf_counter()
    while True:
        yield
        due = max(due + 1 / TICKS_A_SECOND, time.perf_counter() - 0.1)
        time.sleep(max(0, due - time.perf_counter()))


def _why(client: Client, parting: Parting) -> str:
    more = ADVICE.get(parting.reason, parting.detail)
    return f"{client.invitation}: {parting}" + (f" ({more})" if more else "")


def _name(text: str) -> str:
    name = clean_name(text)
    if not 0 < len(name) <= limits.LONGEST_NAME:
        raise Refusal(f"--name must have from 1 to {limits.LONGEST_NAME} characters")
    if name != name.encode(errors="replace").decode():
        raise Refusal("--name is not valid Unicode text")
    return name


def _new_room(args: Arguments) -> RoomSettings | None:
    if args.chains and not args.players:
        raise Refusal("--chains is for a new room, and needs --players")
    if args.coop is not None and (args.chains or args.rule):
        raise Refusal("--chains and --rule are for Versus, and cannot go with --coop")
    if not args.players:
        return None
    if args.coop is not None:
        return RoomSettings(args.players, coop=args.coop)
    return RoomSettings(args.players, chains=bool(args.chains)).by_rule(args.rule or RACE)


def _mismatch(client: Client, terms: RoomSettings, args: Arguments) -> str:
    """Any level will do for --coop, since a room moves on."""
    plays = "co-op" if terms.is_coop else terms.played_by
    if args.coop is not None and not terms.is_coop:
        flag, is_known = "--coop", client.has_coop
    elif args.rule not in (None, plays):
        flag, is_known = f"--rule {args.rule}", client.has_survival
    else:
        return ""
    return f"{flag}: " + (
        f"that room plays {plays}" if is_known else "that server is too old for it"
    )


def _enter(visitor: Visitor, args: Arguments) -> Client:
    """Before any window opens, so that a wrong address is an error like any other."""
    try:
        room = invitation.read(args.invitation)
    except invitation.BadInvitation as error:
        raise Refusal(f"{args.invitation}: {error}") from None
    if not room.room:
        raise Refusal(f"{args.invitation}: it names no room, as {room.server}/ROOM does")
    terms = _new_room(args)
    visitor.name = visitor.name if args.name is None else _name(args.name)
    list(warm_up() if args.bot else ())
    client = visitor.connect(room, "watch" if args.watch else "play", terms)
    waiting = ticks()
    while not client.roster:
        next(waiting)
        client.tick()
        if client.parting and not client.roster:
            raise Refusal(_why(client, client.parting))
    if refusal := _mismatch(client, client.roster.terms, args):
        client.leave()
        raise Refusal(refusal)
    return client


def _as_the_computer(visitor: Visitor, client: Client, args: Arguments) -> int:
    bot, recorded = Bot(client, None if args.watch else SKILLS[args.bot]), 0
    try:
        for _each in ticks():
            bot.tick()
            visitor.keep_ticket(client)
            if bot.done:
                break
            if bot.following and len(bot.following.confirmed.moves) > recorded:
                recorded = len(bot.following.confirmed.moves)
                record(args.record, bot.following.confirmed)
    finally:
        visitor.part(client, for_good=bot.done or not bot.following)
    if match := bot.following and bot.following.finish():
        record(args.record, match)
    if match and match.over:
        say(json.dumps(match.result()))
        return DONE
    complain(_why(client, client.parting or Parting("gone")))
    return CHECK_FAILED


def run(args: Arguments) -> int:
    if args.record:
        check_writable(args.record)
    folder = Folder(disk, args.data_dir or default_path())
    with closing(real_network.Network()) as network:
        visitor = Visitor(folder, network)
        client = _enter(visitor, args)
        try:
            if args.bot:
                return _as_the_computer(visitor, client, args)
            return window.play(window.laptop(), args, lambda flow: flow.join(visitor, client))
        finally:
            client.leave()  # if no window would open
            folder.writer.flush()
