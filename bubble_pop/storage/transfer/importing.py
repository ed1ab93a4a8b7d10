"""Merging an export into the data folder. All is worked out before anything is written."""

import dataclasses
import os
from pathlib import Path, PurePosixPath
from typing import Any

from bubble_pop.storage import atomic, my_levels, records, saved_runs
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.data_folder import Folder, spare
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.my_levels import Drafts, MyLevels
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.records import Best, Records
from bubble_pop.storage.transfer import level_names, merging_runs
from bubble_pop.storage.transfer.contents import Contents, KeptRun, from_bytes, naming, to_bytes
from bubble_pop.storage.transfer.exporting import read_level
from bubble_pop.storage.transfer.merging import MERGED

Writes = dict[Path, bytes]


def merge(profile: Profile, theirs: Contents) -> bool:
    """False if nothing was new. It raises OSError or BadFile, and may then be tried again."""
    if trouble := profile.save_now():
        raise BadFile(trouble)
    folder = profile.folder
    try:
        with folder.locked():
            profile.reload()
            writes, removed = _plan(profile, theirs)
            for parent in {path.parent for path in writes}:
                parent.mkdir(parents=True, exist_ok=True)
            atomic.write_all(writes)
            for name in removed:
                folder.remove(saved_runs.file_of(name))
    finally:
        profile.reload()
    return bool(writes)


def _plan(profile: Profile, theirs: Contents) -> tuple[Writes, set[str]]:
    """In an order that a power cut may interrupt: the records say that a run has been counted
    before it is there, a save moves before it is displaced, and a level precedes its draft."""
    folder, own, saves = profile.folder, profile.own_levels, profile.saves
    names = saves.names()
    mine = {name: KeptRun.of(run) for name in names if (run := saves.peek(name))}
    runs = merging_runs.merge(mine, theirs.runs, set(names) - set(mine))
    writes: Writes = {}
    for file, merged in MERGED.items():
        old, new = _on_disk(folder, file), theirs.value(file)
        new = _renamed(new, runs.renamed) if file is records.FILE else new
        writes |= _changed(folder, file, old, merged(old, new))
    for name in sorted(runs.written, key=saved_runs.order, reverse=True):
        writes |= _with_spare(folder.path / saved_runs.file_of(name), runs.written[name].data)
    levels, places = _levels(own, theirs.levels)
    old = _on_disk(folder, my_levels.FILE)
    drafts = _drafts(old, theirs.value(my_levels.FILE), places)
    return writes | levels | _changed(folder, my_levels.FILE, old, drafts), runs.removed


def _on_disk(folder: Folder, file: DataFile[Any]) -> Any:
    with naming(file.name):
        return folder.recover(file.name, file.from_document) or file.kind()


def _changed(folder: Folder, file: DataFile[Any], old: Any, new: Any) -> Writes:
    if new == old:
        return {}
    data = to_bytes(file, new)
    from_bytes(file, data)  # two that are each within a limit may together be over it
    return _with_spare(folder.path / file.name, data)


def _with_spare(path: Path, data: bytes) -> Writes:
    return {path: data, spare(path): data}


def _renamed(kept: Records, names: dict[str, str]) -> Records:
    def table(bests: dict[str, Best]) -> dict[str, Best]:
        return {
            key: dataclasses.replace(best, replay=names.get(best.replay, best.replay))
            for key, best in bests.items()
        }

    counted = tuple(names.get(name, name) for name in kept.counted)
    return dataclasses.replace(
        kept,
        bests=table(kept.bests),
        daily=table(kept.daily),
        counted=counted,
        origin=kept.own_origin,
    )


def _levels(own: MyLevels, theirs: dict[str, bytes]) -> tuple[Writes, dict[str, Path]]:
    """The new files, and where each of theirs is. One that is here under its name, in any
    folder, does not come again."""

    def is_free(place: PurePosixPath) -> bool:
        folders = (own.path / folder for folder in place.parents[:-1])
        blocked = any(os.path.lexists(folder) and not folder.is_dir() for folder in folders)
        return not (blocked or os.path.lexists(own.path / place))

    def likeness(name: str, data: bytes | None) -> tuple[str, bytes | None]:
        return level_names.portable(name).name.casefold(), data

    here = {likeness(file.name, read_level(file)): file for file in own.files()}
    places, writes, found = level_names.Places(is_free), {}, {}
    for name, data in theirs.items():
        wanted = level_names.portable(name.partition("/")[2])
        if read_level(own.path / wanted) == data:
            found[name] = own.path / wanted
        elif (same := here.get(likeness(name, data))) is not None:
            found[name] = same
        else:
            found[name] = own.path / places.take(wanted)
            writes[found[name]] = data
    return writes, found


def _drafts(mine: Drafts, theirs: Drafts, places: dict[str, Path]) -> Drafts:
    """Theirs count as older. A file has one draft, so a second becomes a new level's."""
    here, taken, added = {one.draft for one in mine}, {one.file for one in mine}, []
    for one in theirs:
        if one.draft not in here:
            key = my_levels.draft_key(places.get(one.file))
            added.append(one._replace(file="" if key in taken else key))
            taken.add(key)
    return (*added, *mine)
