# For PyInstaller, by way of scripts/build_app.py, which gathers the files that are named here.
import json
import os
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

plan = json.loads(os.environ["BUBBLE_POP_APP"])
analysis = Analysis(
    [os.path.join(SPECPATH, "launch.py")],
    pathex=[plan["root"]],
    binaries=[*map(tuple, plan["libraries"])],
    datas=[*map(tuple, plan["files"]), *(f for p in plan["packages"] for f in collect_data_files(p))],
    hiddenimports=[*plan["modules"], *plan["packages"], *collect_submodules("zeroconf"),
                   "_cffi_backend"],
    excludes=["tkinter", "scipy", "setuptools", "pkg_resources", "psutil", "pytest", "yaml",
              "readline", "sqlite3"],
)
# A graphics driver needs the system's own, which may be newer. The last is part of the C library.
system = ("libstdc++", "libgcc_s", "libmvec")
analysis.binaries = [one for one in analysis.binaries if not one[0].startswith(system)]
# Where everything came from, for the licence notices.
everything = analysis.scripts + analysis.pure + analysis.binaries + analysis.datas
with open(plan["shipped"], "w") as listing:
    json.dump([source for _name, source, kind in everything if source and kind != "SYMLINK"], listing)
archive = PYZ(analysis.pure)
# On Windows a program either has a console or has none, so there are two.
names = {"Bubble Pop": False, "bubble-pop": True} if sys.platform == "win32" else {"bubble-pop": True}
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=plan["icon"])
    for name, console in names.items()
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="Bubble Pop")
