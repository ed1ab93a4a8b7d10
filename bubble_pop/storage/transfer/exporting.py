"""Making an export of a player's data."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bubble_pop.storage import my_levels, online, replay_file
from bubble_pop.storage.json_reading import LARGEST_FILE, BadFile
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import archive, level_names
from bubble_pop.storage.transfer.contents import MANIFEST_FILE, RUN_FILE, Manifest, to_bytes
from bubble_pop.storage.transfer.finding import PREFIX


class Export(NamedTuple):
    name: str
    data: bytes
    left_out: list[str]  # files that cannot be read, or for which there is no room


def export(profile: Profile) -> Export:
    """It needs no room on the disk, and has the changes that could not be saved."""
    if not profile.save_now():
        profile.reload()  # for what another copy of the game has saved
    today, allowance, files, left_out = replay_file.today(), archive.Allowance(), {}, []
    manifest = to_bytes(MANIFEST_FILE, Manifest(today))
    allowance.take(MANIFEST_FILE.name, manifest)
    for name, data in _files(profile):
        try:
            if data is None:
                raise BadFile
            allowance.take(name, data)
            files[name] = data
        except BadFile:
            left_out.append(name)
    files[MANIFEST_FILE.name] = manifest  # last, where `finding` looks for it
    return Export(f"{PREFIX}-{today}.zip", archive.pack(files), left_out)


def _files(profile: Profile) -> Iterator[tuple[str, bytes | None]]:
    """What matters most comes first."""
    own, places = profile.own_levels, level_names.Places()
    levels = {
        file: f"levels/{places.take(level_names.portable(file.relative_to(own.path).as_posix()))}"
        for file in own.files()
        if not file.is_dir()
    }
    names = {my_levels.draft_key(file): name for file, name in levels.items()}
    for kept in profile.kept():
        value = kept.value
        if kept is own.drafts:  # a draft of a file elsewhere becomes a new level's
            value = tuple(one._replace(file=names.get(one.file, "")) for one in value)
        elif kept is profile.options:
            value = dataclasses.replace(value, fullscreen=False)
        yield kept.file.name, to_bytes(kept.file, value)
    name = online.keep(profile.folder).value.name  # and no ticket, which is a secret
    yield online.FILE.name, to_bytes(online.FILE, online.Contacts(name))
    for file, name in levels.items():
        yield name, read_level(file)
    holders = profile.records.value.holders()
    for name in sorted(profile.saves.names(), key=lambda name: name not in holders):
        path, run = f"replays/{name}.json", profile.saves.peek(name)
        yield path, replay_file.to_bytes(run) if run and RUN_FILE.fullmatch(path) else None


def read_level(file: Path) -> bytes | None:
    try:
        return archive.start_of(file, LARGEST_FILE + 1) if file.is_file() else None
    except OSError:
        return None
