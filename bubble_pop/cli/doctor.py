"""`doctor`: what the game finds on this machine, and how to mend what is wrong."""

import json
import os
import shutil
import textwrap
from collections.abc import Callable
from pathlib import Path

from bubble_pop.audio.speaker import BOSS_SOUNDS, CALLS, EFFECTS, EXPEDITION
from bubble_pop.audio.tones import TONES
from bubble_pop.backend.pygame import checks
from bubble_pop.backend.pygame.checks import FAIL, NOTE, OK, Finding, Findings, barred
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, say
from bubble_pop.content import assets
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.storage import crash_logs, data_folder
from bubble_pop.storage.options import THEMES
from bubble_pop.view.drawing import baked_sprites

LEAST_SPACE = 5 * 2**20


def baked_files() -> Findings:
    files: list[tuple[str, ...]] = [("music", "title.ogg")]
    files += [("sfx", "voices", f"{who}-{call}.flac") for who in CAST for call in CALLS]
    roars = [f"{boss}-roar" for boss in FIGHTS]
    files += [("sfx", "bosses", f"{name}.flac") for name in (*roars, *BOSS_SOUNDS)]
    files += [("sfx", "expedition", f"{name}.flac") for name in EXPEDITION]
    files += [("sfx", "tones", f"{name}.flac") for name in sorted(dict(TONES.values()))]
    for family in (*THEMES, baked_sprites.CAST):
        with assets.opening("sprites", family, "manifest.json") as path:
            manifest = json.loads(path.read_bytes())
            sprites = manifest["sprites"]
            cuts = {f"{name}.webp" for name in sprites}
            cuts |= {f"{name}-half.webp" for name in sprites if "half" in sprites[name]}
            if family in THEMES:
                cuts |= {"icon.png", *manifest["backdrops"].values()}
        files += [("sprites", family, name) for name in sorted(cuts)]
    for theme in THEMES:
        files += [("sfx", theme, f"{name}.flac") for name in EFFECTS]
        tracks = [theme + kind for kind in ("", "-2", "-3", "-4", "-versus")]
        files += [("music", f"{track}{layer}.ogg") for track in tracks for layer in ("", "-tense")]
    failures = []
    for parts in files:
        try:
            checks.open_baked(*parts)
        except assets.AssetError as error:
            failures.append(Finding(FAIL, str(error)))
    yield from failures or [Finding(OK, f"{len(files)} files open, in {assets.root()}")]


def data(path: Path) -> Findings:
    path = path.absolute()
    nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
    elsewhere = "or choose another folder with --data-dir."
    if not nearest.is_dir():
        yield Finding(FAIL, f"{nearest} is not a folder", f"Move it away, {elsewhere}")
    elif closed := barred([nearest, *path.glob("*")]):
        advice = f"Make it yours with `chown`, see that the disk is not read-only, {elsewhere}"
        yield Finding(FAIL, f"cannot write to {closed[0]}", advice)
    elif (free := shutil.disk_usage(nearest).free) < LEAST_SPACE:
        yield Finding(FAIL, f"the disk that holds {path} is full", f"Make room, {elsewhere}")
    else:
        state = "can be written" if nearest == path else "will be made"
        yield Finding(OK, f"{path} {state}, {free >> 20:,} MiB free")
    if logs := crash_logs.logs(path):
        yield Finding(NOTE, f"the latest crash is in {logs[-1]}")


def examine(check: Callable[[], Findings]) -> Findings:
    """One check that breaks must not hide the others."""
    try:
        yield from check()
    except assets.AssetError as error:
        yield Finding(FAIL, str(error))
    except Exception as fault:
        yield Finding(FAIL, f"could not be checked ({fault!r})")


def run(args: Arguments) -> int:
    topics: dict[str, Callable[[], Findings]] = {
        "video": checks.video,
        "sound": checks.sound,
        "voice": checks.voice,
        "controllers": checks.controllers,
        "groups": checks.groups,
        "assets": baked_files,
        "data": lambda: data(args.data_dir or data_folder.default_path()),
    }
    status, margin = DONE, " " * 18
    for topic, check in topics.items():
        for verdict, fact, advice in examine(check):
            shown = "".join(c if c.isprintable() else "?" for c in fact)  # devices name themselves
            say(f"{verdict:<6}{topic:<12}{shown}")
            for line in textwrap.wrap(advice, 80 - len(margin), break_on_hyphens=False):
                say(margin + line)
            if verdict == FAIL:
                status = CHECK_FAILED
    return status
