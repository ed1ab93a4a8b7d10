"""A browser's address has a `#join=`, which anyone may have written."""

import textwrap
from collections.abc import Callable

from bubble_pop.flow.flow import LONGEST_GUARD, Flow
from bubble_pop.flow.online.in_room import InRoom
from bubble_pop.language.words import _
from bubble_pop.net import invitation
from bubble_pop.net.invitation import BadInvitation, Invitation
from bubble_pop.scenes.online.leaving import Farewell
from bubble_pop.view.widgets.basic import Button, Widget

SERVER_LINE = 30  # letters


class PageLinks:
    def __init__(
        self, flow: Flow, in_room: Callable[[], InRoom | None], join: Callable[[Invitation], None]
    ) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._in_room, self._join = in_room, join
        self._question: Farewell | None = None

    def follow(self, page_url: str) -> None:
        if not self._stack.scenes:
            self._flow.go_home()
        if self._stack.scene is self._question:  # about an earlier link
            self._stack.pop()
        try:
            where, home = invitation.from_page(page_url), invitation.home_of(page_url)
        except BadInvitation:
            self._stage.tell(_("That link does not lead to a room."))
            return
        if self._is_in(where):
            return
        if home and invitation.same_server(where, home):
            self._drop_everything_for(home._replace(room=where.room))
        else:
            self._ask(where)

    def _is_in(self, where: Invitation) -> bool:
        visit = self._in_room()
        if not visit or visit.is_over or visit.client.parting:
            return False
        here = visit.client.invitation
        return here.room == where.room and invitation.same_server(here, where)

    def _ask(self, where: Invitation) -> None:
        # In lines, since a long name that was cut short could pass for another.
        server = textwrap.fill(where.server, SERVER_LINE, break_on_hyphens=False)
        words = _("This link leads to another server, which will see your name and address:")
        buttons: list[Widget] = [
            Button(_("Cancel"), self._stack.pop),
            Button(_("Join"), lambda: self._drop_everything_for(where)),
        ]
        self._question = Farewell(
            self._stage, _("Join this room?"), f"{words}\n{server}", buttons, "worry0"
        )
        self._question.picture = (4.2, 6)
        self._stack.scene.interrupt()
        self._stack.push(self._question)
        self._stack.guard(longest=LONGEST_GUARD)

    def _drop_everything_for(self, where: Invitation) -> None:
        self._stack.scene.interrupt()  # which saves a run
        if visit := self._in_room():
            visit.end()
        self._flow.go_home()
        self._join(where)
