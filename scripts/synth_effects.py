"""Bake the sound effects into sfx/<theme>/<name>.flac."""

import argparse
from pathlib import Path

from sound import effects, files
from tqdm import tqdm


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=files.ROOT / "sfx", metavar="DIR")
    parser.add_argument("--only", nargs="+", choices=effects.THEMES, default=effects.THEMES)
    args = parser.parse_args(argv)
    jobs = [(theme, name) for theme in args.only for name in effects.PEAKS]
    for theme, name in tqdm(jobs, desc="Effects", unit="effect"):
        files.write_flac(args.out / theme / f"{name}.flac", effects.render(theme, name))


if __name__ == "__main__":
    main()
