"""Where the baked files are."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path


class AssetError(Exception):
    """A baked file is missing or damaged. The message is one line, and names it."""


@cache
def root() -> Path:
    package = Path(__file__).parents[1]
    # A checkout comes first: an editable install holds a copy that `make assets` does not renew.
    checkout = (package.parent / "scripts" / "render_spheres.py").is_file()
    return package.parent if checkout else package / "_assets"


def site() -> Path:
    """Where the game for browsers is, if it has been built."""
    return root() / ("site" if root().name == "_assets" else "build/web")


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
