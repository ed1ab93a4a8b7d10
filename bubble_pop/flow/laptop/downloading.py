"""Handing the player a file."""

from bubble_pop.language.words import _
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.json_reading import cause


def download(stage: Stage, name: str, data: bytes) -> None:
    try:
        file = stage.backend.system.offer_file(name, data)
    except OSError as error:
        stage.tell(_("Cannot save ({cause}).", cause=cause(error)))
    else:
        where = f"{file.parent.name}/{file.name}" if file else name
        stage.tell(_("Saved as {file}.", file=where))
