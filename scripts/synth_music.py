"""Bake the music into music/<name>.ogg."""

import argparse
from pathlib import Path

from sound import files, mixing
from sound.tracks import TRACKS
from tqdm import tqdm


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=files.ROOT / "music", metavar="DIR")
    parser.add_argument("--only", nargs="+", choices=TRACKS, default=list(TRACKS))
    args = parser.parse_args(argv)
    for name in tqdm(args.only, desc="Music", unit="track"):
        files.write_ogg(args.out / f"{name}.ogg", mixing.render(TRACKS[name]))


if __name__ == "__main__":
    main()
