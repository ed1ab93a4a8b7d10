"""The system's languages, clipboard, file manager and network."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from bubble_pop.backend.pygame import sdl

if TYPE_CHECKING:
    from bubble_pop.net.interface import Network

in_browser = False


def languages() -> list[str]:
    if sys.platform == "linux":  # in gettext's order: SDL puts LANG first, and knows no LC_ALL
        usual = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
        return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), next(usual, "C")]
    found = pygame.system.get_pref_locales()
    return [f"{one['language']}_{one['country'] or ''}" for one in found]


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


def network() -> "Network":
    from bubble_pop.net import real_network

    return real_network.Network()
