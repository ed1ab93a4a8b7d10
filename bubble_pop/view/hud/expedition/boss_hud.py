"""An act's last fight."""

from bubble_pop.view.boss.hud import BossPresence
from bubble_pop.view.hud.expedition.hud import ExpeditionHud


class ExpeditionBossHud(BossPresence, ExpeditionHud):
    pass
