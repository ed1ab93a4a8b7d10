"""An expedition's figures."""

from bubble_pop.view.hud.specials import ArcadeHud


class ExpeditionHud(ArcadeHud):
    def about(self) -> tuple[str, ...]:
        return ()
