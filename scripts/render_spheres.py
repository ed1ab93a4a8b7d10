"""Ray-march the game's sprites into sprites/<theme>/."""

import argparse
import os
from pathlib import Path

SPRITES = Path(__file__).resolve().parent.parent / "sprites"


def main(argv: list[str] | None = None) -> None:
    # There is a worker on each core already. numpy reads this as it loads, hence the late imports.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from art.bake import bake, select
    from art.themes import THEMES

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", choices=THEMES, help="default: every theme")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="such as 'logo/*'")
    parser.add_argument("--out", type=Path, default=SPRITES, metavar="DIR")
    args = parser.parse_args(argv)
    for theme in [THEMES[args.theme]] if args.theme else THEMES.values():
        for pattern in args.only:
            if not select(theme, [pattern]):
                parser.error(f"no sprite matches {pattern!r}; docs/art.md lists their names")
        bake(theme, select(theme, args.only), args.out / theme.name)


if __name__ == "__main__":
    main()
