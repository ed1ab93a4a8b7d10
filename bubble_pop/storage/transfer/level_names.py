"""Where a level's file goes, under a name that any system can hold."""

import itertools
import re
import unicodedata
from collections.abc import Callable
from pathlib import PurePosixPath

DEEPEST, LONGEST = 4, 160  # folders; bytes in a name
FORBIDDEN = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff<>:"\\|?*]|^[. ]|[. ]$')
DEVICE = re.compile(r"^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))", re.IGNORECASE)  # on Windows


def _portable(name: str) -> str:
    name = DEVICE.sub("_", unicodedata.normalize("NFC", name))
    return FORBIDDEN.sub("_", name.encode(errors="replace")[:LONGEST].decode(errors="ignore"))


def portable(path: str) -> PurePosixPath:
    *folders, file = path.split("/")
    # No folder may be named as a level is, or the two could clash.
    folders = [re.sub(r"(?i)\.(?=txt$)", "_", _portable(name)) for name in folders[-DEEPEST:]]
    return PurePosixPath(*folders, _portable(file[:-4]) + file[-4:])


class Places:
    """A file keeps its name and takes another folder, since a level may be named by its file."""

    def __init__(self, is_free: Callable[[PurePosixPath], bool] = lambda path: True) -> None:
        self._is_free, self._taken = is_free, set[str]()
        self._counts: dict[str, itertools.count[int]] = {}  # so that no place is tried twice

    def take(self, wanted: PurePosixPath) -> PurePosixPath:
        counts = self._counts.setdefault(str(wanted).casefold(), itertools.count())
        places = (f"imported-{count}" / wanted if count else wanted for count in counts)
        place = next(p for p in places if str(p).casefold() not in self._taken and self._is_free(p))
        self._taken.add(str(place).casefold())
        return place
