"""Everyone else in a room, for its host to pick from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bubble_pop.language.words import N_, _
from bubble_pop.net.client import Client
from bubble_pop.net.messages import RoomMember
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.view.widgets.basic import Item, Widget


@dataclass(eq=False)
class People(Listing[RoomMember]):
    client: Client
    on_pick: Callable[[RoomMember], None]

    title = N_("Remove someone")
    nothing = N_("Nobody else is here.")

    def entries(self) -> Sequence[RoomMember]:
        roster = self.client.roster
        return [one for one in (roster.members if roster else ()) if one.id != self.client.you]

    def item(self, entry: RoomMember) -> Widget:
        seat = _("Watching") if entry.seat is None else _("Player {number}", number=entry.seat + 1)
        return Item(entry.name, seat, "", partial(self.on_pick, entry))
