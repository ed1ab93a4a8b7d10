"""A theme is these colours plus the baked files in sprites/, sfx/ and music/ that bear its name."""

from bubble_pop.backend.drawing import Color, Tint
from bubble_pop.frozen import Frozen

WHITE: Color = (255, 255, 255)
NIGHT: Color = (6, 6, 16)  # a high-contrast field
GOLD: Color = (255, 218, 64)


class Theme(Frozen):
    name: str
    ink: Color
    soft_ink: Color  # labels
    accent: Color
    danger: Color
    spark: Color
    pane: Tint  # behind the field
    zone: Tint  # behind the launcher, over the pane
    veil: Tint  # over the game, under a menu
    score_on_left: bool
    solid_pane: bool  # in Classic; otherwise the scenery shows through
    dashed_guide: bool
    deep_tiles: bool

    def on_tile(self, hue: str) -> Color:
        """The colour of its words."""
        return WHITE if self.deep_tiles and hue != "gold" else self.ink


THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "aero",
            ink=(29, 27, 98),
            soft_ink=(68, 66, 145),
            accent=(36, 72, 208),
            danger=(200, 0, 48),
            spark=WHITE,
            pane=(192, 192, 255, 255),
            zone=(255, 255, 255, 115),
            veil=(24, 20, 88, 150),
            score_on_left=False,
            solid_pane=True,
            dashed_guide=True,
            deep_tiles=True,
        ),
        Theme(
            "candy",
            ink=(107, 31, 82),
            soft_ink=(132, 58, 108),
            accent=(190, 24, 98),
            danger=(200, 0, 48),
            spark=(255, 160, 0),
            pane=(255, 238, 240, 200),
            zone=(255, 244, 246, 130),
            veil=(84, 20, 62, 140),
            score_on_left=True,
            solid_pane=False,
            dashed_guide=False,
            deep_tiles=False,
        ),
    )
}
