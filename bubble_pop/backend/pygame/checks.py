"""For `doctor`: what SDL finds of the screen, sound and controllers, and what is in its way."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pygame
import soundfile
from pygame._sdl2 import audio, controller

from bubble_pop.backend.drawing import NoScreen
from bubble_pop.backend.pygame import images, sdl, sound_device
from bubble_pop.backend.pygame.speech import SWITCH, readers
from bubble_pop.backend.pygame.speech.voice import best_engine
from bubble_pop.backend.pygame.window import INVISIBLE_DRIVERS, SMALLEST, Window
from bubble_pop.backend.sound import USUAL_BUFFER
from bubble_pop.content import assets

SYSTEM = Path("/")
GROUPS = {"video": "dri/card*", "render": "dri/renderD*", "input": "input/event*", "audio": "snd/*"}
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
}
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
GETTING_A_VOICE = {
    "linux": "Run `sudo apt install speech-dispatcher speech-dispatcher-espeak-ng`, or install "
    "your system's packages of those names, and try it with `spd-say hello`.",
    "win32": "Start NVDA, JAWS or Narrator (Ctrl+Win+Enter), or add a voice in Settings, under "
    "Time & language, Speech. It takes Windows 10 or later.",
    "darwin": "Start VoiceOver (Command+F5), or add a voice in System Settings, under "
    "Accessibility, Spoken Content. It takes macOS 11 or later.",
}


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
    try:
        Window().open(SMALLEST, None, False)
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
    if trouble := sound_device.open_mixer(USUAL_BUFFER):
        advice = (
            "The game will play silently. Plug in a speaker, and close whatever holds the sound "
            f"card, such as the cabinet's service. {SILENCE}"
        )
        yield Finding(FAIL, f"no sound device ({trouble})", advice)
        return
    driver, outputs = pygame.mixer.get_driver(), audio.get_audio_device_names(False)
    sound_device.close_mixer()
    fact = f"driver {driver}, outputs: {'; '.join(outputs) or 'the default'}"
    if driver in ("dummy", "disk"):
        yield Finding(NOTE, fact, "This driver plays nothing. Unset SDL_AUDIODRIVER for sound.")
    else:
        yield Finding(OK, fact, SILENCE)


def voice() -> Findings:
    """Never a failure: only play by ear needs one."""
    if not readers.allowed():
        yield Finding(NOTE, "turned off", f"Set {SWITCH}=on for play by ear to speak.")
        return
    reader = "a screen reader is running" if readers.running() else "no screen reader is running"
    try:
        with closing(best_engine()) as engine:
            yield Finding(OK, f"{engine.name}; {reader}")
    except OSError as error:
        advice = GETTING_A_VOICE.get(sys.platform, GETTING_A_VOICE["linux"])
        yield Finding(NOTE, f"none ({error}); {reader}", f"Only play by ear needs one. {advice}")


def controllers() -> Findings:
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


def open_baked(kind: str, *path: str) -> None:
    """Raises AssetError if it is missing or damaged."""
    if kind == "sprites":
        images.load(*path)
    else:
        with assets.opening(kind, *path) as file:
            soundfile.info(file)
