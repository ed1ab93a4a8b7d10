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
Pixels = NDArray[np.uint8]


def frames(args: Arguments, replay: Replay) -> Iterator[Pixels]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    args = Arguments(size=args.size or (360, 640), theme=args.theme, mute=True)
    with (
        tempfile.TemporaryDirectory() as data,
        window.opened(window.laptop(), args, Profile(Path(data))) as flow,
    ):
        from bubble_pop.flow.matches import film

        flow.stack.show(scene := film(flow.stage, replay))
        with tqdm(total=len(replay.moves), unit="move", desc="Drawing") as progress:
            while flow.stage.running:
                flow.stack.draw(0)
                yield flow.stage.screen.pixels()
                for _ in range(TICKS_A_FRAME):
                    flow.tick()
                progress.update(len(scene.match.moves) - progress.n)


def encode(pictures: Iterator[Pixels]) -> bytes:
    """Frame by frame and only what changed: Pillow's own saver holds every frame in memory."""
    parts: list[bytes] = []
    last = None
    for picture in pictures:
        if last is None:
            blank = Image.new("P", picture.shape[1::-1])
            parts += GifImagePlugin.getheader(blank, info={"loop": 0})[0]
            last = ~picture
        changed = (picture != last).any(axis=2)
        rows, columns = (np.flatnonzero(changed.any(axis=axis)).tolist() or [0] for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        # Blanking what has not changed leaves the whole palette for what has.
        patch = Image.fromarray(picture[box] * changed[box][..., None])
        patch = patch.quantize(UNCHANGED, Image.Quantize.MEDIANCUT)
        patch.putpalette([*(patch.getpalette() or []), *[0] * 768][:768])
        patch.paste(UNCHANGED, mask=Image.fromarray(~changed[box]))
        settings = {"duration": FRAME_MS, "transparency": UNCHANGED, "include_color_table": True}
        parts += GifImagePlugin.getdata(patch, (columns[0], rows[0]), disposal=1, **settings)
        last = picture
    return b"".join(parts) + b";"


def run(args: Arguments) -> int:
    replay = read_replay(args.file)
    check_writable(args.out)
    if args.out.exists() and args.out.samefile(args.file):
        raise Refusal(f"{args.out}: the animation would replace its own replay")
    try:
        atomic.write(args.out, encode(frames(args, replay)))
    except OSError as error:
        raise Refusal(f"{args.out}: {cause(error)}") from None
    return DONE
