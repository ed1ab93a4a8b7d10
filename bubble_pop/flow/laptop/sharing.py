"""Sending a level or a run to a friend, and the site that links are made for."""

from dataclasses import replace

from bubble_pop.flow.flow import Flow
from bubble_pop.language.words import _
from bubble_pop.rules import start
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.menus.share import Share, SiteMenu
from bubble_pop.storage import challenge_codes, level_codes, links
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.view.widgets.basic import Widget


class SharingFlow:
    def __init__(self, flow: Flow) -> None:
        self._stage, self._stack = flow.stage, flow.stack
        self._system = flow.stage.backend.system
        self._on_site = None if self._system.in_browser else self._ask_for_site

    def site(self) -> str:
        if self._system.in_browser:
            return links.site_of(self._system.address())
        return self._stage.profile.sites.value.best

    def remember(self, site: str) -> None:
        """That of a link which has been opened."""
        if site and not self._system.in_browser:
            self._stage.profile.sites.change("opened", lambda old: replace(old, opened=site))

    def _ask_for_site(self) -> None:
        def save(site: str) -> None:
            self._stage.profile.sites.change("given", lambda old: links.Sites(site))
            self._stack.pop()

        self._stack.push(SiteMenu(self._stage, self.site(), save))

    def level(self, level: Level, words: str, *extras: Widget) -> None:
        about = level.name, words, level.board(), level.boss_fought
        code = links.LEVEL, level_codes.to_code(level)
        self._stack.push(Share(self._stage, *about, *code, self.site, self._on_site, extras))

    def challenge(self, replay: Replay) -> None:
        try:
            code = links.CHALLENGE, challenge_codes.to_code(replay)
        except BadFile as error:
            self._stage.tell(str(error))
            return
        words = _("Your friend plays this field against your run, shot for shot.")
        board, boss = start(replay.setup).field.board, replay.setup.boss_fought
        about = _("Challenge a friend"), words, board, boss
        self._stack.push(Share(self._stage, *about, *code, self.site, self._on_site))
