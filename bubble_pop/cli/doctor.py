"""`doctor`: what the game finds on this machine, and how to mend what is wrong."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from bubble_pop import assets
from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, say
from bubble_pop.storage import crashes, folder
from bubble_pop.storage.options import THEMES

SYSTEM = Path("/")
GROUPS = {"video": "dri/card*", "render": "dri/renderD*", "input": "input/event*", "audio": "snd/*"}
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
}
LEAST_SPACE = 5 * 2**20
OK, NOTE, FAIL = "ok", "note", "FAIL"
BLACK_SCREEN = (
    "Start the game from a desktop, or from the Pi's own console. Only one program can hold the "
    "console's screen: stop the cabinet first, with `sudo systemctl stop bubble-pop`."
)
SLOWEST_REFRESH = 59
CONSOLE_AT_60 = (
    "For 60, add video=HDMI-A-1:1920x1080@60 to the one line in /boot/firmware/cmdline.txt, "
    "and reboot."
)
DESKTOP_AT_60 = "Choose 60 Hz in the system's display settings, at a smaller size if need be."
SILENCE = (
    "If it is silent, raise the volume in the game and in `alsamixer`. On a Pi, choose the output "
    "(HDMI, jack or USB) in `sudo raspi-config`, under System Options, Audio."
)


class Finding(NamedTuple):
    verdict: str
    fact: str
    advice: str = ""


Findings = Iterator[Finding]


def on_console() -> bool:
    """Without a desktop, the game must open the devices itself."""
    wayland = os.environ.get("WAYLAND_DISPLAY", os.devnull) != os.devnull
    return sys.platform == "linux" and not (wayland or os.environ.get("DISPLAY"))


def devices(pattern: str) -> list[Path]:
    return sorted(path for path in (SYSTEM / "dev").glob(pattern) if not path.is_dir())


def barred(paths: list[Path]) -> list[Path]:
    return [path for path in paths if not os.access(path, os.R_OK | os.W_OK)]


def joining(group: str) -> str:
    return f"Run `sudo gpasswd --add $USER {group}`, then log in again."


def video() -> Findings:
    import pygame

    from bubble_pop import sdl
    from bubble_pop.view.gfx.window import INVISIBLE_DRIVERS, SMALLEST, NoScreen, Window

    try:
        Window(SMALLEST).close()
    except NoScreen as error:
        yield Finding(FAIL, str(error).partition(". ")[0], BLACK_SCREEN)
        if on_console():
            yield from console_video()
        return
    driver, device = pygame.display.get_driver(), sdl.gl_device()
    renderer = sdl.renderer_name() + (f" on {device}" if device else "")
    sizes = ", ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())
    fact = f"driver {driver}, renderer {renderer}, desktop {sizes}"
    if driver in INVISIBLE_DRIVERS:
        yield Finding(NOTE, fact, "This driver shows nothing. Unset SDL_VIDEODRIVER for a picture.")
    elif any(word in renderer for word in ("software", *sdl.NO_GPU)):
        yield Finding(NOTE, fact, "No GPU is drawing. If play is slow, install libgl1-mesa-dri.")
    else:
        yield Finding(OK, fact)
    yield from refresh_rate(pygame.display.get_desktop_refresh_rates()[0], driver)


def refresh_rate(hertz: int, driver: str) -> Findings:
    """SDL keeps the mode that it finds, and a Pi 4 drives a 4K television at 30 Hz."""
    if 0 < hertz < SLOWEST_REFRESH:
        advice = CONSOLE_AT_60 if driver.lower() == "kmsdrm" else DESKTOP_AT_60
        yield Finding(NOTE, f"the screen shows only {hertz} pictures a second", advice)


def console_video() -> Findings:
    """SDL says only that KMSDRM is not available; these are the reasons it can have."""
    import ctypes

    ports = list(SYSTEM.glob("sys/class/drm/card*-*/status"))
    if not devices(GROUPS["video"]):
        advice = "On a Pi, /boot/firmware/config.txt needs the line dtoverlay=vc4-kms-v3d."
        yield Finding(FAIL, "no graphics device in /dev/dri", advice)
    elif not any(port.read_text().strip() == "connected" for port in ports):
        advice = (
            "Check its cable and power. To force a picture, add video=HDMI-A-1:1280x720M@60D "
            "to the one line in /boot/firmware/cmdline.txt."
        )
        yield Finding(FAIL, "no monitor is connected", advice)
    for library, package in LIBRARIES.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            yield Finding(FAIL, f"{library} is missing", f"Run `sudo apt install {package}`.")


def sound() -> Findings:
    import pygame
    from pygame._sdl2 import audio

    from bubble_pop.audio.speaker import Speaker

    speaker = Speaker()
    if speaker.trouble:
        advice = (
            "The game will play silently. Plug in a speaker, and close whatever holds the sound "
            f"card, such as the cabinet's service. {SILENCE}"
        )
        yield Finding(FAIL, f"no sound device ({speaker.trouble})", advice)
        return
    driver, outputs = pygame.mixer.get_driver(), audio.get_audio_device_names(False)
    speaker.close()
    fact = f"driver {driver}, outputs: {'; '.join(outputs) or 'the default'}"
    if driver in ("dummy", "disk"):
        yield Finding(NOTE, fact, "This driver plays nothing. Unset SDL_AUDIODRIVER for sound.")
    else:
        yield Finding(OK, fact, SILENCE)


def controllers() -> Findings:
    import pygame
    from pygame._sdl2 import controller

    pygame.joystick.init()
    controller.init()
    for index in range(pygame.joystick.get_count()):
        stick, mapped = pygame.Joystick(index), controller.is_controller(index)
        yield Finding(
            OK,
            f"{stick.get_name()}: {'mapped pad' if mapped else 'raw stick'}, "
            f"axes {stick.get_numaxes()}, hats {stick.get_numhats()}, "
            f"buttons {stick.get_numbuttons()}",
            ""
            if mapped
            else "If it moves the wrong way or a button is dead, remap it in the game.",
        )
    if not pygame.joystick.get_count():
        advice = (
            "A keyboard encoder counts as a keyboard, and is not listed. If a USB stick is "
            "plugged in, see whether `lsusb` shows it, and try another cable or port."
        )
        yield Finding(NOTE, "no pad or stick", advice)
    # A desktop keeps keyboards and mice to itself, so there only the sticks must be readable.
    sticks = {path.name for path in SYSTEM.glob("sys/class/input/js*/device/event*")}
    needed = [path for path in devices(GROUPS["input"]) if on_console() or path.name in sticks]
    if closed := barred(needed):
        yield Finding(FAIL, f"cannot read {', '.join(map(str, closed))}", joining("input"))


def groups() -> Findings:
    if sys.platform != "linux":
        yield Finding(OK, "none are needed on this system")
        return
    import grp

    own = {*os.getgroups(), os.getegid()}
    joined = [group.gr_name for group in grp.getgrall() if group.gr_gid in own]
    fact = f"member of {', '.join(joined) or 'no named group'}"
    shut = [group for group, pattern in GROUPS.items() if barred(devices(pattern))]
    if os.geteuid() == 0:
        yield Finding(NOTE, fact, "Root can open anything. Run this as the user who plays.")
    else:
        yield Finding(OK, fact)
    for group in shut if on_console() else ():
        advice = "Reboot, to reset its permissions." if group in joined else joining(group)
        yield Finding(FAIL, f"cannot open /dev/{GROUPS[group]}, of the group {group}", advice)


def baked_files() -> Findings:
    import pygame

    from bubble_pop.audio.speaker import CALLS, EFFECTS
    from bubble_pop.rules.modes.versus.garbage import CAST
    from bubble_pop.view.gfx import baked

    files: list[tuple[str, ...]] = [("music", "title.ogg")]
    files += [("sfx", "voices", f"{who}-{call}.flac") for who in CAST for call in CALLS]
    for family in (*THEMES, baked.CAST):
        with assets.opening("sprites", family, "manifest.json") as path:
            manifest = json.loads(path.read_bytes())
            sprites = manifest["sprites"]
            cuts = {f"{name}.webp" for name in sprites}
            cuts |= {f"{name}-half.webp" for name in sprites if "half" in sprites[name]}
            if family in THEMES:
                cuts |= {"icon.png", *manifest["backdrops"].values()}
        files += [("sprites", family, name) for name in sorted(cuts)]
    for theme in THEMES:
        files += [("sfx", theme, f"{name}.flac") for name in EFFECTS]
        tracks = [theme + kind for kind in ("", "-2", "-3", "-4", "-versus")]
        files += [("music", f"{track}{layer}.ogg") for track in tracks for layer in ("", "-tense")]
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # reading a sound needs a mixer, but no device
    pygame.mixer.init()
    failures = []
    for parts in files:
        try:
            if parts[0] == "sprites":
                baked.load(*parts[1:])
            else:
                with assets.opening(*parts) as path:
                    pygame.mixer.music.load(path)
        except assets.AssetError as error:
            failures.append(Finding(FAIL, str(error)))
    pygame.mixer.quit()
    yield from failures or [Finding(OK, f"{len(files)} files open, in {assets.root()}")]


def data(path: Path) -> Findings:
    path = path.absolute()
    nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
    elsewhere = "or choose another folder with --data-dir."
    if not nearest.is_dir():
        yield Finding(FAIL, f"{nearest} is not a folder", f"Move it away, {elsewhere}")
    elif closed := barred([nearest, *path.glob("*")]):
        advice = f"Make it yours with `chown`, see that the disk is not read-only, {elsewhere}"
        yield Finding(FAIL, f"cannot write to {closed[0]}", advice)
    elif (free := shutil.disk_usage(nearest).free) < LEAST_SPACE:
        yield Finding(FAIL, f"the disk that holds {path} is full", f"Make room, {elsewhere}")
    else:
        state = "can be written" if nearest == path else "will be made"
        yield Finding(OK, f"{path} {state}, {free >> 20:,} MiB free")
    if logs := crashes.logs(path):
        yield Finding(NOTE, f"the latest crash is in {logs[-1]}")


def examine(check: Callable[[], Findings]) -> Findings:
    """One check that breaks must not hide the others."""
    try:
        yield from check()
    except assets.AssetError as error:
        yield Finding(FAIL, str(error))
    except Exception as fault:
        yield Finding(FAIL, f"could not be checked ({fault!r})")


def run(args: Arguments) -> int:
    window.require_pygame_ce()
    checks: dict[str, Callable[[], Findings]] = {
        "video": video,
        "sound": sound,
        "controllers": controllers,
        "groups": groups,
        "assets": baked_files,
        "data": lambda: data(args.data_dir or folder.default_path()),
    }
    status, margin = DONE, " " * 18
    for topic, check in checks.items():
        for verdict, fact, advice in examine(check):
            shown = "".join(c if c.isprintable() else "?" for c in fact)  # devices name themselves
            say(f"{verdict:<6}{topic:<12}{shown}")
            for line in textwrap.wrap(advice, 80 - len(margin), break_on_hyphens=False):
                say(margin + line)
            if verdict == FAIL:
                status = CHECK_FAILED
    return status
