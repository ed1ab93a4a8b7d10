"""What the commands that draw have in common: opening the stage, and always closing it."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from bubble_pop.assets import AssetError
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, Refusal, complain
from bubble_pop.storage import folder
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.reading import cause

if TYPE_CHECKING:
    from bubble_pop.scenes.stage import Stage


def require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise Refusal(
            "the pygame package has overwritten pygame-ce: "
            "run `pip uninstall -y pygame pygame-ce && pip install pygame-ce`"
        )


def overrides(args: Arguments) -> dict[str, Any]:
    chosen: dict[str, Any] = {"music": 0, "effects": 0} if args.mute else {}
    if args.theme:
        chosen["theme"] = args.theme
    if args.fullscreen or args.size:
        chosen["fullscreen"] = bool(args.fullscreen)
    return chosen


@contextmanager
def staged(args: Arguments, profile: Profile) -> Iterator["Stage"]:
    require_pygame_ce()
    from bubble_pop.scenes import catalog
    from bubble_pop.scenes.stage import Stage
    from bubble_pop.scenes.title import Title
    from bubble_pop.view.gfx.window import NoScreen

    catalog.modes()
    gc.freeze()  # or each full collection would walk all of numpy, and miss a frame
    sys.setswitchinterval(0.0005)  # nor may the thread that saves hold up the loop
    try:
        if args.cabinet and not args.command:
            from bubble_pop.scenes.cabinet.stage import Cabinet

            stage: Stage = Cabinet(profile, args.size, overrides(args), args.rotate)
        else:
            stage = Stage(profile, Title, args.size, overrides(args), args.rotate)
        try:
            yield stage
        finally:
            stage.close()
    except (NoScreen, AssetError) as error:
        raise Refusal(error) from None
    finally:
        gc.unfreeze()


def play(args: Arguments, begin: Callable[["Stage"], None]) -> int:
    """Run the game, starting from whatever `begin` puts on the stage."""
    profile = Profile(args.data_dir or folder.default_path(), args.record)
    try:
        with staged(args, profile) as stage:
            from bubble_pop.app import App

            begin(stage)
            App(stage).run()
    except Refusal:
        raise
    except Exception as fault:
        try:
            log = f"The details are in {profile.log_crash(fault)}"
        except OSError as error:
            log = f"No log could be written ({cause(error)})"
        complain(f"the game crashed ({fault!r}). Go on with --resume. {log}")
        return CHECK_FAILED
    if profile.record_error:
        raise Refusal(f"{args.record}: {cause(profile.record_error)}")
    for notice in profile.folder.notices:  # those that came too late for the window
        complain(notice)
    return DONE
