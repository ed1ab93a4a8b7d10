"""Ray-march the game's sprites into sprites/<theme>/ and sprites/cast/."""

import argparse
import os
from pathlib import Path

SPRITES = Path(__file__).resolve().parent.parent / "sprites"


def main(argv: list[str] | None = None) -> None:
    # There is a worker on each core already. numpy reads this as it loads, hence the late imports.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from art.bake import FOLDERS, bake, select

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", choices=FOLDERS, help="default: every theme, and the cast")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="such as 'logo/*'")
    parser.add_argument("--out", type=Path, default=SPRITES, metavar="DIR")
    args = parser.parse_args(argv)
    folders = [args.theme] if args.theme else FOLDERS
    for pattern in args.only:
        if not any(select(folder, [pattern]) for folder in folders):
            parser.error(f"no sprite matches {pattern!r}; docs/developers/art.md lists their names")
    for folder in folders:
        if names := select(folder, args.only):
            bake(names, args.out / folder)


if __name__ == "__main__":
    main()
