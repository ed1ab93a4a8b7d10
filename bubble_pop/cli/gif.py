"""`gif`: save a replay as an animation. It needs no screen."""

import os
from collections.abc import Iterator

from tqdm import tqdm

from bubble_pop.backend.pygame.gif import FRAME_MS, Pixels, encode
from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.cli.watch import read_replay
from bubble_pop.flow.match_scenes import film
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import atomic
from bubble_pop.storage.json_reading import cause

TICKS_A_FRAME = FRAME_MS * TICKS_A_SECOND // 1000
UPRIGHT, SIDEWAYS = (360, 640), (640, 360)


def frames(args: Arguments, replay: Replay, skipped: int = 0) -> Iterator[Pixels]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    usual = SIDEWAYS if replay.setup.width > WIDTH else UPRIGHT
    args = Arguments(size=args.size or usual, theme=args.theme, mute=True)
    with window.without_a_player(args) as flow:
        flow.stack.show(scene := film(flow.stage, replay, skipped))
        with tqdm(total=len(replay.moves) - skipped, unit="move", desc="Drawing") as progress:
            while flow.stage.running:
                flow.stack.draw(0)
                yield flow.stage.screen.renderer.pixels()
                for _ in range(TICKS_A_FRAME):
                    flow.tick()
                progress.update(len(scene.match.moves) - skipped - progress.n)


def run(args: Arguments) -> int:
    replay = read_replay(args.file)
    count = len(replay.moves)
    first, last = args.first or 1, min(count, args.last or count)
    if args.first and first > last:
        raise Refusal(f"{args.file}: --from {first} is after the last move, {last}")
    if last < count:
        replay = Replay(replay.setup, replay.moves[:last], replay.moves[last].tick)
    check_writable(args.out)
    if args.out.exists() and args.out.samefile(args.file):
        raise Refusal(f"{args.out}: the animation would replace its own replay")
    try:
        atomic.write(args.out, encode(frames(args, replay, first - 1)))
    except OSError as error:
        raise Refusal(f"{args.out}: {cause(error)}") from None
    return DONE
