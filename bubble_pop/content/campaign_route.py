"""The order in which the campaign is played. A level's number names it, and is not its place."""

from typing import NamedTuple

from bubble_pop.language.words import N_


class Chapter(NamedTuple):
    name: str
    path: tuple[int, ...]  # ending with its boss
    fork: int  # the level from which its side path leaves
    side: tuple[int, ...]
    stars: int  # that open the side path

    @property
    def numbers(self) -> tuple[int, ...]:
        after = self.path.index(self.fork) + 1
        return self.path[:after] + self.side + self.path[after:]


def _chapter(name: str, stars: int, path: str, side: str) -> Chapter:
    """The side path leaves from before the bar."""
    fork = int(path.partition("|")[0].split()[-1])
    numbers = tuple(map(int, path.replace("|", "").split()))
    return Chapter(name, numbers, fork, tuple(map(int, side.split())), stars)


CHAPTERS = (
    _chapter(
        N_("First Light"),  # pictures, and how to pop
        30,
        "1 2 3 121 4 122 5 6 123 7 124 8 9 10 11 | 125 12 13 14 15 126 16 17 18 127 19 20 130",
        "128 129",
    ),
    _chapter(
        N_("Hanging Gardens"),  # chandeliers on one thread
        90,
        "21 22 23 131 24 25 132 26 27 28 133 29 30 | 134 31 32 33 135 34 35 136 36 37 38 137 39 40"
        " 140",
        "138 139",
    ),
    _chapter(
        N_("Sunset Bank"),  # pockets behind the walls
        150,
        "41 42 141 43 44 45 142 46 47 143 48 49 50 144 51 52 | 145 53 54 55 146 56 57 147 58 59 60"
        " 150",
        "148 149",
    ),
    _chapter(
        N_("Stone Cold"),  # stones
        210,
        "61 62 63 151 64 65 152 66 67 153 68 69 | 70 154 71 72 155 73 74 75 156 76 77 78 157 79 80"
        " 160",
        "158 159",
    ),
    _chapter(
        N_("Powder Keg"),  # bomb chains
        270,
        "81 82 161 83 84 85 162 86 87 88 163 89 90 164 91 92 | 93 165 94 95 166 96 97 167 98 99 100"
        " 170",
        "168 169",
    ),
    _chapter(
        N_("Night Sky"),  # stars and lightning
        330,
        "101 102 103 171 104 105 172 106 107 108 173 109 110 111 | 174 112 113 175 114 115 116 176"
        " 117 118 177 119 120 180",
        "178 179",
    ),
)
FIRST_LEVELS = range(1, 121)  # the plain ones
PATH = tuple(number for chapter in CHAPTERS for number in chapter.path)
NUMBERS = tuple(number for chapter in CHAPTERS for number in chapter.numbers)  # side paths and all


def chapter_of(number: int) -> int:
    return next(at for at, chapter in enumerate(CHAPTERS) if number in chapter.numbers)


def after(number: int) -> int | None:
    """The end of a side path leads back to the main one."""
    later = NUMBERS[NUMBERS.index(number) + 1 :]
    return next((other for other in later if other in PATH or number not in PATH), None)
