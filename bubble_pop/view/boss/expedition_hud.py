"""The HUD of the fight that ends an act of an expedition."""

from bubble_pop.view.boss.hud import BossPresence
from bubble_pop.view.hud.expedition.hud import ExpeditionHud


class ExpeditionBossHud(BossPresence, ExpeditionHud):
    pass
