"""Measures the built site in Chromium. It fails if a size misses its goal, and never for a time."""

import argparse
import os
import sys

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import chromium
from site_measure import downloads, frames, heap, starts

from bubble_pop.bench import Figure

PARTS = {"downloads": downloads, "starts": starts, "frames": frames, "heap": heap}
SIZES = ("downloads", "heap")
HEADINGS = {
    "downloads": "On the wire, to a phone. Left out: music, and the service worker's copy for\n"
    "offline play, which fetches the rest only after the first shot or 30 seconds.",
    "starts": f"To the title, the median of {starts.ROUNDS}. Each floor only imports numpy.",
    "frames": "Python a frame, without painting. The floor is the desktop.",
    "heap": "WebAssembly's heap, and textures, over tours of every screen in one page.",
}


def row(figure: Figure) -> str:
    floor = f"{figure.value / figure.floor:.2f}x {figure.floor:.2f}" if figure.floor else ""
    unit = "x" if figure.floor else f" {figure.unit}"
    goal = "" if figure.most is None else f"<= {figure.most:.3g}{unit}"
    value = f"{figure.value:.2f}" if figure.unit else f"{figure.value:.0f}"
    verdict = "MISSED" if figure.met is False else ""
    return f"  {figure.name:<36}{value:>8} {figure.unit:<4}{floor:<14}{goal:<12}{verdict}".rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="it may be repeated")
    names, failed = parser.parse_args().only or PARTS, False
    if not (chromium.SITE / "index.html").exists():
        sys.exit("Build the site first, with `make web`.")
    with chromium.serving() as address, chromium.launched() as browser:
        for name in names:
            print(HEADINGS[name], flush=True)
            for figure in PARTS[name].figures(browser, address):
                print(row(figure), flush=True)
                failed |= name in SIZES and figure.met is False
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
