"""Players with something to export, and zips made by other hands."""

import io
import shutil
import zipfile

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.storage import replay_file
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import contents, exporting, importing
from tests.strategies import FORMATS

SAMPLE = FORMATS / "3" / "export.zip"


def released(version, path):
    """A data folder with all of that release's files in their places."""
    shutil.copytree(FORMATS / version, path)
    for folder in ("replays", "levels"):
        (path / folder).mkdir()
    (path / "level.txt").rename(path / "levels" / "level.txt")
    for count, file in enumerate(sorted(path.glob("replay*.json")), 10):
        mode = replay_file.load(file)[1].setup.mode
        file.rename(path / "replays" / f"{count:06}-{mode}-{version}000{count}.json")
    return Profile(disk, path)


def shoot(run, *aims):
    for aim in aims:
        run.match.shoot(aim)
    run.save()
    return run


def play(profile, *aims, seed="tulip", finish=True):
    run = shoot(profile.begin(start(Setup(seed))), *aims)
    if finish:
        run.match.end()
    assert not profile.save_now()
    return run


def exported(profile):
    file = profile.folder.path.with_suffix(".zip")
    file.write_bytes(exporting.export(profile).data)
    return file


def bring(source, target):
    return importing.merge(target, contents.load(exported(source)))


def snapshot(profile):
    root = profile.folder.path
    files = (file for file in root.rglob("*") if file.is_file() and file.name != "lock")
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def members(file=SAMPLE):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()
