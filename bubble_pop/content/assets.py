"""Where the baked files are."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
INSTALLED_SITE = "share/bubble-pop/site"  # in a venv, or in the app


class AssetError(Exception):
    """A baked file is missing or damaged. The message is one line, and names it."""


@cache
def is_checkout() -> bool:
    return (PACKAGE.parent / "scripts" / "render_spheres.py").is_file()


@cache
def root() -> Path:
    # A checkout comes first: an editable install holds a copy that `make assets` does not renew.
    return PACKAGE.parent if is_checkout() else PACKAGE / "_assets"


def site() -> Path:
    """Where the game for browsers is, if it has been built."""
    return root() / "build" / "web" if is_checkout() else Path(sys.prefix, INSTALLED_SITE)


_joined = cache(Path.joinpath)  # asked for with every sprite


@contextmanager
def opening(*parts: str) -> Iterator[Path]:
    """Gives an asset's path, and turns whatever goes wrong in reading it into an AssetError."""
    path = _joined(root(), *parts)
    try:
        yield path
    except (OSError, RuntimeError, ValueError, LookupError, TypeError) as error:
        state = "damaged" if path.exists() else "missing"
        raise AssetError(f"{path} is {state}: reinstall the game, or run `make assets`") from error
