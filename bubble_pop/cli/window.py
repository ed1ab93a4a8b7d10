"""What the commands that draw have in common: opening the window, and always closing it."""

import gc
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, Refusal, complain, require_pygame_ce
from bubble_pop.content.assets import AssetError
from bubble_pop.language import catalogues
from bubble_pop.language.words import ENGLISH
from bubble_pop.storage import crash_logs, data_folder
from bubble_pop.storage.json_reading import cause
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.saved_language import saved_language

if TYPE_CHECKING:
    from bubble_pop.backend.interface import Backend
    from bubble_pop.flow.cabinet.cabinet import Cabinet
    from bubble_pop.flow.flow import Flow
    from bubble_pop.flow.laptop.laptop import Laptop
    from bubble_pop.scenes.shared_services import Launch

F = TypeVar("F", bound="Flow")
FlowKind = Callable[["Backend", Profile, "Launch"], F]


def overrides(args: Arguments) -> dict[str, Any]:
    chosen: dict[str, Any] = {"music": 0, "effects": 0} if args.mute else {}
    if args.theme:
        chosen["theme"] = args.theme
    if args.speak:
        chosen["by_ear"] = "on"
    if args.language is not None:
        chosen["language"] = args.language
    if args.fullscreen or args.size:
        chosen["fullscreen"] = bool(args.fullscreen)
    return chosen


def laptop() -> type["Laptop"]:
    require_pygame_ce()
    from bubble_pop.flow.laptop.laptop import Laptop

    return Laptop


def cabinet() -> type["Cabinet"]:
    require_pygame_ce()
    from bubble_pop.flow.cabinet.cabinet import Cabinet

    return Cabinet


@contextmanager
def transcribing(path: Path | None) -> Iterator[Callable[[str], None]]:
    if not path:
        yield lambda line: None
        return
    from bubble_pop.storage.transcript import Transcript

    try:
        transcript = Transcript(path)
    except OSError as error:
        raise Refusal(f"{path}: {cause(error)}") from None
    with closing(transcript):
        yield transcript.write
    if transcript.error:
        raise Refusal(f"{path}: {cause(transcript.error)}")


@contextmanager
def opened(kind: FlowKind[F], backend: "Backend", profile: Profile, args: Arguments) -> Iterator[F]:
    from bubble_pop.backend.drawing import NoScreen
    from bubble_pop.scenes.shared_services import Launch

    gc.freeze()  # or each full collection would walk all of numpy, and miss a frame
    sys.setswitchinterval(0.0005)  # nor may the thread that saves hold up the loop
    try:
        with transcribing(args.transcript) as transcribe:
            launch = Launch(args.size, overrides(args), args.rotate, transcribe)
            with closing(kind(backend, profile, launch)) as flow:
                yield flow
    except (NoScreen, AssetError) as error:
        raise Refusal(error) from None
    finally:
        catalogues.speak(ENGLISH)  # as the command line always is
        gc.unfreeze()


@contextmanager
def without_a_player(args: Arguments) -> Iterator["Laptop"]:
    """On a data folder that is thrown away."""
    from bubble_pop.backend.pygame import desktop

    backend = desktop.backend()
    with (
        tempfile.TemporaryDirectory() as data,
        opened(laptop(), backend, Profile(backend.disk, Path(data)), args) as flow,
    ):
        yield flow


def play(kind: FlowKind[F], args: Arguments, begin: Callable[[F], None]) -> int:
    """Run the game, from whatever screen `begin` shows."""
    from bubble_pop.backend.pygame import desktop, loop

    backend = desktop.backend(args.cabinet)
    data = args.data_dir or data_folder.default_path()
    settings = data / ("operator.json" if args.cabinet else "options.json")
    catalogues.speak(args.language or saved_language(settings), backend.system.languages())
    profile = Profile(backend.disk, data, args.record)
    try:
        with crash_logs.logging_native(data), opened(kind, backend, profile, args) as flow:
            from bubble_pop.app import App

            begin(flow)
            gc.enable()
            loop.run(App(flow))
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
