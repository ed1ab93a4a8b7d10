"""Renders every screen, and filmstrips of what moves, as PNG files."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import filmstrips
import pygame
import tour
import tour_campaign
import tour_versus
from tqdm import tqdm

from bubble_pop.backend.pygame import desktop
from bubble_pop.cli.arguments import size
from bubble_pop.flow.flow import Flow
from bubble_pop.scenes.match.boss_moments import DEFEAT, RAGE
from bubble_pop.storage.options import THEMES

SHEET_WIDTH = 2000
GOALS = {"rescue": (121, 2), "tower": (123, 3), "boss": (140, 4)}  # a level, and which shot


def sheet(pictures: list[pygame.Surface], across: int) -> pygame.Surface:
    scale = min(1, SHEET_WIDTH / across / pictures[0].width)
    small = [pygame.transform.smoothscale_by(picture, scale) for picture in pictures]
    width, height = small[0].width + 4, small[0].height + 4
    page = pygame.Surface((across * width, -(-len(small) // across) * height))
    for index, picture in enumerate(small):
        page.blit(picture, (index % across * width, index // across * height))
    return page


def snap(flow: Flow) -> pygame.Surface:
    flow.stack.draw(0)
    return pygame.surfarray.make_surface(flow.stage.screen.renderer.pixels().swapaxes(0, 1))


def render(
    theme: str, window: tuple[int, int], out: Path, only: list[str] | None, **options: Any
) -> None:
    prefix = f"{theme}-{window[0]}x{window[1]}"
    (out / prefix).mkdir(parents=True, exist_ok=True)
    pictures = []
    with tempfile.TemporaryDirectory() as data:
        for flow in tour.flows(desktop.backend(), Path(data), window, theme=theme, **options):
            for name in tour.screens(flow):
                if not only or any(word in name for word in only):
                    pictures.append(snap(flow))
                    pygame.image.save(pictures[-1], out / prefix / f"{name}.png")
            if not (flow.stage.cabinet or only):
                well = filmstrips.before_big_drop(flow).layout.places[0].well
                frames = [snap(flow).subsurface(well) for _ in filmstrips.big_drop(flow)]
                pygame.image.save(sheet(frames, 8), out / f"{prefix}-drop.png")
                for name, shot in GOALS.items():
                    frames = [
                        snap(flow).subsurface(well) for _ in tour_campaign.aftermath(flow, *shot)
                    ]
                    pygame.image.save(sheet(frames, 8), out / f"{prefix}-{name}.png")
                across = 4 if window[0] > window[1] else 8
                for kind in (RAGE, DEFEAT):
                    frames = [snap(flow) for _ in tour_campaign.kings_moment(flow, kind)]
                    pygame.image.save(sheet(frames, across), out / f"{prefix}-boss-{kind}.png")
                frames = [snap(flow) for _ in tour_versus.chain_reaction(flow)]
                pygame.image.save(sheet(frames, across), out / f"{prefix}-chain.png")
                for name, won in (("win", True), ("loss", False)):
                    frames = [snap(flow) for _ in filmstrips.ending(flow, won)]
                    pygame.image.save(sheet(frames, across), out / f"{prefix}-{name}.png")
    if not pictures:
        raise SystemExit(f"No screen has any of these in its name: {', '.join(only or ())}")
    across = min(len(pictures), 4 if window[0] > window[1] else 7)
    pygame.image.save(sheet(pictures, across), out / f"{prefix}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--size", action="append", type=size)
    parser.add_argument("--only", nargs="+", metavar="WORD", help="screens with this in their name")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--language", default="en")
    parser.add_argument("--text-size", type=int, default=100)
    args = parser.parse_args()
    jobs = [(theme, window) for theme in args.theme or THEMES for window in args.size or tour.SIZES]
    for theme, window in tqdm(jobs, unit="set", disable=None):
        render(theme, window, args.out, args.only, language=args.language, text_size=args.text_size)


if __name__ == "__main__":
    main()
