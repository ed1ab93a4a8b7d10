"""The system's languages, clipboard, files and network."""

import itertools
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from bubble_pop.backend.pygame import sdl
from bubble_pop.storage import atomic

if TYPE_CHECKING:
    from bubble_pop.backend.voice import Voice
    from bubble_pop.net.interface import Network

in_browser = False
can_fill_screen = True


def languages() -> list[str]:
    if sys.platform == "linux":  # in gettext's order: SDL puts LANG first, and knows no LC_ALL
        usual = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
        return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), next(usual, "C")]
    found = pygame.system.get_pref_locales()
    return [f"{one['language']}_{one['country'] or ''}" for one in found]


def address() -> str:
    return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, ValueError):
        return ""


def show_folder(folder: Path) -> None:
    sdl.open_url(folder.as_uri())


def show_licences() -> None:
    """Only a page offers this."""


def offer_file(name: str, data: bytes) -> Path:
    wanted = downloads() / name
    wanted.parent.mkdir(parents=True, exist_ok=True)
    others = (wanted.with_stem(f"{wanted.stem}-{count}") for count in itertools.count(2))
    return atomic.write_new(itertools.chain([wanted], others), data)


def ask_for_file() -> bool:
    return False


def downloads() -> Path:
    import platformdirs

    return platformdirs.user_downloads_path()


def network() -> "Network":
    from bubble_pop.net import real_network

    return real_network.Network()


def voice() -> "Voice":
    from bubble_pop.backend.pygame.speech import voice

    return voice.Voice()


def has_screen_reader() -> bool:
    from bubble_pop.backend.pygame.speech import readers

    return readers.running()
