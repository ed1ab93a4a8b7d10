"""Sets a 64-bit Pi OS up to boot into Bubble Pop, or adds the game to RetroPie's ports."""

# Python 3.7 must be able to run this as far as its refusal: RetroPie's 32-bit images have no other.
from __future__ import annotations

import argparse
import json
import os
import re
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from machine import Machine, Stop, replace

HERE = Path(__file__).resolve().parent
PACKAGES = (
    *("python3-venv", "libgbm1", "libdrm2", "libegl1", "libgles2", "libgl1", "libgl1-mesa-dri"),
    *(
        "libudev1",
        "libsndfile1",
        "alsa-utils",
    ),  # which brings libasound, whose name differs between releases
)
GROUPS = ("video", "render", "input", "audio")
VENV = "/opt/bubble-pop"
SITE = f"{VENV}/share/bubble-pop/site"
BUILD = ""  # what --site means with no folder
COMMAND = "/usr/local/bin/bubble-pop"
SERVICE = "bubble-pop.service"
UNIT = f"/etc/systemd/system/{SERVICE}"
RECORD = "/var/lib/bubble-pop-setup.json"


@dataclass
class Added:
    """What the set-up has added, and so all that undoing it may take away."""

    user: str
    starter: str  # the unit, or RetroPie's launcher
    packages: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)

    @staticmethod
    def load(machine: Machine) -> Added | None:
        if not machine.has(RECORD):
            return None
        try:
            return Added(**json.loads(machine.path(RECORD).read_bytes()))
        except (ValueError, TypeError):
            raise Stop(f"{RECORD} is damaged: see Undoing in docs/players/pi.md") from None

    def save(self, machine: Machine) -> None:
        if not machine.dry:
            replace(machine.path(RECORD), json.dumps(asdict(self), indent=1) + "\n")


def check_system(machine: Machine) -> None:
    # Not uname: 32-bit Pi OS boots a 64-bit kernel on a Pi 4 or 5.
    userland = machine.ask("dpkg", "--print-architecture")
    if userland not in ("arm64", "amd64"):
        kernel = ", though its kernel is 64-bit" if "64" in machine.ask("uname", "-m") else ""
        kind = "32-bit" if userland in ("armhf", "armel", "i386") else "unsupported"
        raise Stop(
            f"this system is {kind} ({userland}){kernel}. pygame-ce has ARM wheels only for "
            "64-bit systems: install the 64-bit Pi OS, on a Pi 3 or later"
        )
    python = machine.ask("python3", "--version")
    if [int(part) for part in re.findall(r"\d+", python)[:2]] < [3, 11]:
        raise Stop(f"this system has {python}; the game needs 3.11, as in Pi OS Bookworm or later")


def home_of(machine: Machine, user: str) -> str:
    entry = machine.ask("getent", "passwd", "--", user).split(":")
    if entry[0] != user or len(entry) < 7:
        raise Stop(f"there is no user called {user!r}")
    if entry[2] == "0":
        raise Stop("the game must not run as root: name an ordinary user with --user")
    return entry[5]


def installed_packages(machine: Machine) -> set[str]:
    listing = machine.ask("dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n")
    if not listing:  # or everything would be recorded as new, and later removed
        raise Stop("dpkg-query cannot list the installed packages")
    return {line.split()[1] for line in listing.splitlines() if line.startswith("installed ")}


def add_packages(machine: Machine, added: Added) -> None:
    before = installed_packages(machine)
    missing = [name for name in PACKAGES if name not in before]
    if missing:
        machine.run("apt-get", "update")
        try:
            machine.run("apt-get", "install", "-y", "--no-install-recommends", *missing)
        finally:
            added.packages = sorted({*added.packages, *(installed_packages(machine) - before)})
            added.save(machine)


def remove_packages(machine: Machine, added: Added) -> None:
    ours = sorted(installed_packages(machine).intersection(added.packages))
    if not ours:
        return
    plan = machine.ask("apt-get", "--simulate", "remove", *ours)
    if set(re.findall(r"^Remv ([^ :\n]+)", plan, re.MULTILINE)) == set(ours):
        machine.run("apt-get", "remove", "-y", *ours)
    else:
        print("Other software now needs some of the libraries; `apt autoremove` takes the rest.")
        machine.run("apt-mark", "auto", *ours)


def add_groups(machine: Machine, added: Added) -> None:
    member_of = machine.ask("id", "-nG", added.user).split()
    for group in GROUPS:
        if group not in member_of and machine.ask("getent", "group", group):
            added.groups = sorted({*added.groups, group})
            added.save(machine)
            machine.run("gpasswd", "--add", added.user, group)


def add_game(machine: Machine, extra: str) -> None:
    venv = machine.path(VENV)
    machine.run("python3", "-m", "venv", str(venv))
    # Without wheels, pip would compile for an hour and might leave KMSDRM out.
    wheels = "--only-binary=pygame-ce,numpy,pillow"
    machine.run(str(venv / "bin/pip"), "install", "--no-cache-dir", wheels, f"{HERE.parent}{extra}")
    machine.write(COMMAND, f'#!/bin/sh\nexec {VENV}/bin/bubble-pop "$@"\n', 0o755)


def check_site(machine: Machine, site: str) -> None:
    if site != BUILD:
        if not Path(site, "index.html").is_file():
            raise Stop(f"{site} is not a built site: it has no index.html")
        return
    # By way of env, since Node is often in /usr/local/bin.
    major = re.findall(r"\d+", machine.ask("env", "node", "--version"))[:1]
    if not (major and int(major[0]) >= 20 and machine.ask("env", "npm", "--version")):
        raise Stop(
            "building the site needs Node 20 or later, and npm. Install them, or run `make web` "
            "on another machine, copy its build/web here, and name that after --site"
        )


def add_site(machine: Machine, user: str, site: str) -> None:
    if site == BUILD:
        site = str(HERE.parent / "build" / "web")
        python, script = machine.path(f"{VENV}/bin/python"), HERE.parent / "scripts/build_site.py"
        # Not as root, who should neither run npm nor leave files in the checkout.
        machine.run("runuser", "-u", user, "--", str(python), str(script), "--out", site)
    machine.copy(Path(site), SITE)


def add_service(machine: Machine, user: str) -> None:
    machine.write(UNIT, (HERE / SERVICE).read_text("utf-8").replace("@USER@", user))
    machine.run("systemctl", "daemon-reload")
    machine.run("systemctl", "enable", SERVICE)
    # Not `start`, which would take tty1 from under whoever is typing there.
    machine.run("systemctl", "try-restart", SERVICE)


def plan(machine: Machine, user: str, retropie: bool, site: str | None) -> Added:
    """Every refusal comes here, before the first change."""
    check_system(machine)
    if not user:
        raise Stop("name the user who runs the game with --user")
    if site is not None:
        check_site(machine, site)
    ports = f"{home_of(machine, user)}/RetroPie/roms/ports"
    starter = f"{ports}/Bubble Pop.sh" if retropie else UNIT
    if retropie and not machine.path(ports).parent.is_dir():
        raise Stop(f"{Path(ports).parent} is missing: is RetroPie installed for {user}?")
    desktop = machine.has("/etc/systemd/system/display-manager.service")
    if not retropie and desktop and machine.ask("systemctl", "get-default") == "graphical.target":
        raise Stop(
            "this system boots to a desktop, which would hold the screen: "
            "run `sudo systemctl set-default multi-user.target` first"
        )
    added = Added.load(machine)
    if added and (added.user, added.starter) != (user, starter):
        raise Stop(f"already set up for {added.user} with {added.starter}: run --undo first")
    for name in (VENV, COMMAND, starter):
        if not added and machine.has(name):
            raise Stop(f"{name} is in the way, and this set-up did not put it there")
    return added or Added(user, starter)


def install(machine: Machine, user: str, retropie: bool, site: str | None) -> str:
    added = plan(machine, user, retropie, site)
    added.save(machine)
    add_packages(machine, added)
    add_game(machine, "[web]" if site == BUILD else "")
    if site is not None:
        add_site(machine, user, site)
    elif machine.has(SITE):
        print("The site for phones stays as it was. --site brings it up to date.")
    add_groups(machine, added)
    if not retropie:
        add_service(machine, user)
        return "Done. `sudo reboot` starts the game."
    ports = machine.path(added.starter).parent
    if not ports.is_dir():
        machine.run("install", "-d", "-o", user, str(ports))
    machine.write(added.starter, (HERE / "retropie.sh").read_text("utf-8"), 0o755)
    return "Done. After `sudo reboot`, Bubble Pop is under Ports."


def undo(machine: Machine) -> str:
    added = Added.load(machine)
    if not added:
        return "There is nothing to undo."
    service = added.starter == UNIT
    if service and machine.has(UNIT):
        machine.run("systemctl", "disable", "--now", SERVICE)
    for name in (added.starter, COMMAND, VENV):
        machine.remove(name)
    if service:
        machine.run("systemctl", "daemon-reload")
        machine.run("systemctl", "start", "--no-block", "getty@tty1.service")
    for group in machine.ask("id", "-nG", added.user).split():
        if group in added.groups:
            machine.run("gpasswd", "--delete", added.user, group)
    remove_packages(machine, added)
    machine.remove(RECORD)
    return f"Undone. Scores and settings are still in ~{added.user}/.local/share/bubble-pop."


def main() -> int:
    parser = argparse.ArgumentParser(prog="cabinet/setup", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--dry-run", action="store_true", help="show the changes and make none")
    add("--undo", action="store_true", help="remove what the set-up added; scores stay")
    add("--retropie", action="store_true", help="add a launcher to Ports, not a service")
    about_site = "let phones join: build the game for browsers, or copy the one in DIR"
    add("--site", nargs="?", const=BUILD, metavar="DIR", help=about_site)
    add("--user", default=os.environ.get("SUDO_USER"), help="who runs the game; default: you")
    add("--root", type=Path, metavar="DIR", help="for tests: files in DIR, run DIR/stand-ins/*")
    args = parser.parse_args()
    machine = Machine(args.root and args.root.resolve(), args.dry_run)
    os.umask(0o022)  # the game's user must be able to read what root installs
    try:
        if os.geteuid() and not (args.dry_run or args.root):
            raise Stop("run this with sudo, or with --dry-run to see what it would do")
        user = args.user or os.environ.get("USER", "")
        result = undo(machine) if args.undo else install(machine, user, args.retropie, args.site)
    except (Stop, OSError) as reason:
        print(f"cabinet/setup: {reason}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print("This was a dry run: nothing was changed." if args.dry_run else result)
    return 0
