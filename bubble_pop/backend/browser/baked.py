"""What the site's build has noted of the baked files, so that nothing waits for a download."""

import json
from functools import cache
from typing import Any

from bubble_pop.content import assets

TABLE = "site.json"


@cache
def table(kind: str) -> dict[str, Any]:
    """Pictures with their sizes, sounds with their loops, or typefaces with their letters."""
    found: dict[str, Any] = json.loads((assets.root() / TABLE).read_bytes())[kind]
    return found


def noted(kind: str, *path: str) -> Any:
    with assets.opening(*path):
        return table(kind)["/".join(path)]
