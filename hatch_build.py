"""Compiles the translations into the wheel."""

import tempfile
from pathlib import Path
from typing import Any

from babel.messages import mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Translations(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # which reads the .po files
            return
        for source in Path(self.root, "bubble_pop", "locale").glob("*.po"):
            made = Path(self._scratch.name, f"{source.stem}.mo")
            with source.open("rb") as text, made.open("wb") as out:
                mofile.write_mo(out, pofile.read_po(text, abort_invalid=True))
            build_data["force_include"][str(made)] = f"bubble_pop/locale/{made.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
