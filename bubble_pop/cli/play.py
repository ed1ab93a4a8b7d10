"""No command: play."""

import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from bubble_pop import lazy
from bubble_pop.backend.pygame import disk
from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _
from bubble_pop.rules import Setup
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes import cabinet_modes
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import recast
from bubble_pop.rules.modes.versus.setup import RACE, VersusSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.storage import replay_file
from bubble_pop.storage.data_folder import Folder, default_path
from bubble_pop.storage.json_reading import cause

with lazy.imports():
    from bubble_pop.rules.modes.coop.crew import seated, usual_crew
    from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
    from bubble_pop.rules.modes.endless import EndlessSetup
    from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
    from bubble_pop.rules.modes.versus.ladder import LadderSetup, climb
    from bubble_pop.storage import (
        campaign_levels,
        campaign_progress,
        coop_levels,
        coop_progress,
        ladder_progress,
        puzzle_progress,
    )

if TYPE_CHECKING:
    from bubble_pop.flow.flow import Flow

TOGETHER = ("coop", "coop-endless")


def check_writable(path: Path) -> None:
    """Before the work that would be lost."""
    real = Path(os.path.realpath(path))
    try:
        if not stat.S_ISREG(real.stat().st_mode):
            raise Refusal(f"{path}: not an ordinary file")
    except FileNotFoundError:
        pass
    except OSError as error:
        raise Refusal(f"{path}: {cause(error)}") from None
    if not (os.access(real.parent, os.W_OK) and real.parent.is_dir()):
        raise Refusal(f"{path}: its folder is missing or cannot be written to")
    try:  # Windows tells of a name that it forbids, or a folder that it guards, only when tried
        if not real.exists():
            real.touch(exist_ok=False)
            real.unlink()
    except OSError as error:
        raise Refusal(f"{path}: {cause(error)}") from None


def record(path: Path | None, match: Match) -> None:
    try:
        if path:
            replay_file.save(path, replay_file.Recording.of(match, replay_file.today()))
    except OSError as error:
        raise Refusal(f"{path}: {cause(error)}") from None


def imply_mode(args: Arguments) -> None:
    """The flags of Versus and of Expedition need no --mode."""
    if args.character or args.depth:
        if args.resume or args.mode not in (None, ExpeditionSetup.mode):
            raise Refusal("--character and --depth set up a new run of --mode expedition")
        args.mode = ExpeditionSetup.mode
    seats = args.players and args.mode not in TOGETHER
    if args.players and args.resume and not seats:
        raise Refusal("--resume keeps the run's own launchers: drop --players")
    if (seats or args.chains) and (args.resume or args.mode not in (None, VersusSetup.mode)):
        raise Refusal("--players and --chains set up a new match of --mode versus")
    if args.rule and (args.resume or args.mode not in (None, VersusSetup.mode, LadderSetup.mode)):
        raise Refusal("--rule sets up a new match of --mode versus or ladder")
    if args.players or args.chains or args.rule:
        args.mode = args.mode or VersusSetup.mode


def chosen_setup(args: Arguments, data: Folder | None = None, opponent: str = "") -> AnySetup:
    rule, players = args.rule or RACE, args.players or 2
    seed, difficulty, colors = (
        args.seed or random_seed(),
        args.difficulty or "normal",
        args.colors or 4,
    )

    def folder() -> Folder:
        return data or Folder(disk, args.data_dir or default_path())

    def versus() -> AnySetup:
        chains = bool(args.chains)
        duel = VersusSetup(
            seed, opponent or difficulty, colors, 0, players, chains=chains, rule=rule
        )
        return recast(duel, {})

    def next_rung() -> AnySetup:
        rung = ladder_progress.keep(folder()).value.climb(difficulty).rung
        return climb(seed, difficulty, rung, rule=rule)

    def next_together() -> AnySetup:
        level = coop_levels.level(coop_progress.FILE.keep(folder()).value.reached)
        return seated(level, usual_crew(players))

    def next_puzzle() -> AnySetup:
        from bubble_pop.storage import puzzle_choice  # a launch does without the bank

        return puzzle_choice.rated(puzzle_progress.FILE.keep(folder()).value)

    setups: dict[str, Callable[[], AnySetup]] = {
        "classic": lambda: Setup(seed, difficulty, colors),
        "campaign": lambda: campaign_levels.level(campaign_progress.keep(folder()).value.reached),
        "endless": lambda: EndlessSetup(seed, difficulty),
        "puzzles": next_puzzle,
        "expedition": lambda: ExpeditionSetup(seed, args.character or CAST[0], args.depth or 1),
        "versus": versus,
        "ladder": next_rung,
        "coop": next_together,
        "coop-endless": lambda: seated(CoopEndlessSetup(seed, difficulty), usual_crew(players)),
    }
    return setups[args.mode or "classic"]()


def run(args: Arguments) -> int:
    if args.resume and (args.seed or args.difficulty or args.colors):
        raise Refusal("--resume keeps the run's own setup: drop --seed, --difficulty and --colors")
    imply_mode(args)
    if args.cabinet and args.mode and args.mode not in cabinet_modes():
        raise Refusal(f"--mode {args.mode} is not played on a cabinet")
    if args.record:
        check_writable(args.record)

    def begin(flow: "Flow") -> None:
        profile = flow.stage.profile
        if args.resume:
            if name := profile.saves.save(args.mode):
                flow.resume(name)
            else:
                flow.go_home()
                flow.stage.tell(_("There is no unfinished run."))
        elif args.seed or args.difficulty or args.colors or args.mode:
            flow.lessons_hold = False  # a script may be waiting for this run to go on
            setup = chosen_setup(args, profile.folder)
            if setup.brief_kind:  # starting it again would count as a miss
                flow.resume_or_play(setup)
            else:
                flow.play(setup, cards=[])
            flow.lessons_hold = True
        else:
            flow.begin()

    if args.cabinet:
        return window.play(window.cabinet(), args, begin)
    return window.play(window.laptop(), args, begin)
