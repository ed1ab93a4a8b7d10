"""Bake the sound effects into sfx/<theme>/, and those for every theme into folders beside them."""

import argparse
from functools import partial
from itertools import product
from pathlib import Path

from sound import bosses, effects, expedition, files, tones, voices
from tqdm import tqdm

FOLDERS = (*effects.THEMES, "voices", "bosses", "expedition", "tones")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=files.ROOT / "sfx", metavar="DIR")
    parser.add_argument("--only", nargs="+", choices=FOLDERS, default=FOLDERS)
    args = parser.parse_args(argv)
    book = {
        (theme, name): partial(effects.render, theme, name)
        for theme, name in product(effects.THEMES, effects.PEAKS)
    }
    for key, call in product(voices.THROATS, voices.CALLS):
        book["voices", f"{key}-{call}"] = partial(voices.render, key, call)
    for name in bosses.SOUNDS:
        book["bosses", name] = partial(bosses.render, name)
    for name in expedition.SOUNDS:
        book["expedition", name] = partial(expedition.render, name)
    for name in tones.SOUNDS:
        book["tones", name] = partial(tones.render, name)
    for folder, name in tqdm(
        [job for job in book if job[0] in args.only], "Effects", unit="effect"
    ):
        files.write_flac(args.out / folder / f"{name}.flac", book[folder, name]())


if __name__ == "__main__":
    main()
