"""Links that carry a code, and the site that they are made for. Nothing here is ever fetched."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import MayOmit

CHALLENGE, LEVEL = "challenge", "level"  # as in SITE#level=CODE
LONGEST_SITE = 200
# Plain ASCII with no user's name, so that no site can pass for another.
SITE = re.compile(
    r"https?://(\[[0-9a-f:.]+\]|[a-z0-9_-]+(\.[a-z0-9_-]+)*)(:[0-9]{1,5})?(/[\w/.~%+=,:@-]*)?",
    re.ASCII | re.IGNORECASE,
)
BEFORE_A_CODE = re.compile(
    rf"https?://[^\s#<>()\"]{{1,{3 * LONGEST_SITE}}}(?=#({CHALLENGE}|{LEVEL})=)", re.IGNORECASE
)


def site_of(address: str) -> str:
    """Without any query or fragment; empty if it is no site. A typed one may lack `https://`."""
    address = re.split("[?#]", address.strip(), maxsplit=1)[0]
    if "://" not in address:  # the game's own server has a port, and no certificate
        address = ("http://" if re.search(r":[0-9]+(/|$)", address) else "https://") + address
    with suppress(ValueError):
        if SITE.fullmatch(address) and (parts := urlsplit(address)).port != 0:
            site = f"{parts.scheme}://{parts.netloc.lower()}{parts.path or '/'}"
            return site if len(site) <= LONGEST_SITE else ""
    return ""


def site_in(pasted: str) -> str:
    found = BEFORE_A_CODE.search(pasted)
    return site_of(found[0]) if found else ""


def without_site(pasted: str) -> str:
    """Whose name could pass for the start of a code."""
    return BEFORE_A_CODE.sub("", pasted)


def link(site: str, kind: str, code: str) -> str:
    return f"{site}#{kind}={code}"


Site = MayOmit[Annotated[str, lambda entry: site_of(entry.text())]]


@dataclass(frozen=True)
class Sites:
    given: Site = ""  # by the player
    opened: Site = ""  # of the last link, which anyone may have written

    @property
    def best(self) -> str:
        return self.given or self.opened


FILE = DataFile("sites.json", Sites)
