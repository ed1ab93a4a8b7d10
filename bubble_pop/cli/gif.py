"""`gif`: save a replay as an animation. It needs no screen."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from tqdm import tqdm

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.cli.watch import read_replay
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import atomic
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.reading import cause

TICKS_A_FRAME, FRAME_MS = 3, 50
UNCHANGED = 255  # the transparent palette entry
SCENERY = 0.4  # of the picture, if it all changes at once
Pixels = NDArray[np.uint8]


def frames(args: Arguments, replay: Replay, skipped: int = 0) -> Iterator[Pixels]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    args = Arguments(size=args.size or (360, 640), theme=args.theme, mute=True)
    with (
        tempfile.TemporaryDirectory() as data,
        window.opened(window.laptop(), args, Profile(Path(data))) as flow,
    ):
        from bubble_pop.flow.matches import film

        flow.stack.show(scene := film(flow.stage, replay, skipped))
        with tqdm(total=len(replay.moves) - skipped, unit="move", desc="Drawing") as progress:
            while flow.stage.running:
                flow.stack.draw(0)
                yield flow.stage.screen.pixels()
                for _ in range(TICKS_A_FRAME):
                    flow.tick()
                progress.update(len(scene.match.moves) - skipped - progress.n)


def _patch(picture: Pixels, changed: NDArray[np.bool_], is_scenery: bool) -> Image.Image:
    """The whole palette goes to what has changed. The quick way would put bands in a sky."""
    indices, palette = np.full(changed.shape, UNCHANGED, np.uint8), [0]
    if changed.any():
        method = Image.Quantize.MEDIANCUT if is_scenery else Image.Quantize.FASTOCTREE
        few = Image.fromarray(picture[changed][None]).quantize(UNCHANGED, method)
        indices[changed], palette = np.asarray(few)[0], few.getpalette() or palette
    patch = Image.fromarray(indices)
    patch.putpalette([*palette, *[0] * 768][:768])
    return patch


def encode(pictures: Iterator[Pixels]) -> bytes:
    """Frame by frame and only what changed: Pillow's own saver holds every frame in memory."""
    parts: list[bytes] = []
    last = None
    for picture in pictures:
        if last is None:
            blank = Image.new("P", picture.shape[1::-1])
            parts += GifImagePlugin.getheader(blank, info={"loop": 0})[0]
            last = ~picture
        differs = picture != last
        changed = differs[..., 0] | differs[..., 1] | differs[..., 2]  # far quicker than `any`
        rows, columns = (np.flatnonzero(changed.any(axis=axis)).tolist() or [0] for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = _patch(picture[box], changed[box], changed.mean() > SCENERY)
        settings = {"duration": FRAME_MS, "transparency": UNCHANGED, "include_color_table": True}
        parts += GifImagePlugin.getdata(patch, (columns[0], rows[0]), disposal=1, **settings)
        last = picture
    return b"".join(parts) + b";"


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
