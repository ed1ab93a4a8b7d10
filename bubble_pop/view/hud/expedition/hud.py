"""One fight of an expedition: its goal, its place in the run, the pack and the charms."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import joined, ngettext
from bubble_pop.rules import events
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.goals.tall import Tall
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.route import ELITE
from bubble_pop.rules.modes.expedition.shots import STRAGGLERS
from bubble_pop.rules.shot import Point
from bubble_pop.view import characters
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.cached_picture import CachedPicture
from bubble_pop.view.drawing.gloom import draw_gloom
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.expedition.places import REGIONS
from bubble_pop.view.field.frame import SLOT_AT, pane_of
from bubble_pop.view.hud import layout as usual_layout
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.expedition import layout
from bubble_pop.view.hud.expedition.bag import Bag
from bubble_pop.view.hud.expedition.charm_leaps import CharmLeaps
from bubble_pop.view.hud.expedition.charm_spots import MIDDLE, charm_spots
from bubble_pop.view.hud.expedition.charm_tray import CharmTray
from bubble_pop.view.hud.expedition.loft import Loft
from bubble_pop.view.hud.expedition.purse import Purse
from bubble_pop.view.hud.expedition.tosses import TOSS_TICKS, Toss, Tosses
from bubble_pop.view.hud.expedition.whereabouts import act_words, stop_words
from bubble_pop.view.hud.goal import GoalHud
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets.pictures import draw_pill

SCENERIES = tuple(map(str, REGIONS))  # of each act; no two have the same music
HARD_SKY = (170, 0, 40, 225), (255, 90, 20, 90)  # at the top and the foot
MOST_COINS_TOSSED, COIN_GAP, COINS_AFTER = 8, 3, 20


class ExpeditionHud(GoalHud):
    match: Expedition
    leeway = 1  # its fields begin near the line, and an alarm that is always on is none

    def __init__(self, match: Expedition, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._display.hero = match.setup.character
        self._act, self._is_hard = match.stop.act, match.stop.kind == ELITE
        self._pack, self._undrawn = match.pack, match.field.undrawn  # before the latest events
        self._coins, self._charge = match.pack.coins, match.field.charge  # as they are shown
        self._paid_at = 0  # the tick at which tossed coins reach the purse

    def backdrop(self) -> str:
        """The next act's, once its map is due."""
        ahead = self.match.offer and self.match.offer.options[0].stop
        return SCENERIES[ahead.act if ahead else self._act]

    def pet(self, player: int) -> str:
        return characters.sprites_of(self.match.setup.character)

    def lay_out(self, art: Art) -> Layout:
        screen, tray = art.screen, layout.tray_height(art.screen.size)
        usual = screen.size, screen.point, art.theme.score_on_left
        if self.has_strip:
            plan = usual_layout.over_a_strip(*usual, tray)
        else:
            plan = usual_layout.solo(*usual, self.stakes.ghost, tray)
        if plan.wide:
            giant = bool(self.boss) and not self.stakes.ghost
            plan, self.boxes = layout.landscape(plan, len(self.match.pack.charms), giant)
        else:
            plan, self.boxes = layout.portrait(plan, tray)
        return plan

    def about(self) -> Sequence[str]:
        return act_words(self.match.stop), stop_words(self.match.stop)

    def goal(self) -> tuple[str, int]:
        """The last few bubbles of a field to clear fall by themselves."""
        label, count = super().goal()
        return label, max(0, count - STRAGGLERS * (self.match.goal.name == CLEAR))

    def notes(self) -> Sequence[str]:
        return () if self.plan.wide else self.about()

    def lessons(self) -> Sequence[str]:
        return ("hearts", "bag") if self.match.field.allowance else ("bag",)

    def lesson_spot(self, lesson: str) -> Point | None:
        spots = {"hearts": self.purse.heart_spot(0, 1), "bag": self._bag.spot}
        return self.plan.places[0].from_canvas(*spots[lesson]) if lesson in spots else None

    def arrange_figures(self) -> None:
        super().arrange_figures()
        art, boxes, unit = self.art, self.boxes, self.plan.places[0].unit
        self.purse, self._bag = Purse(art, boxes.purse), Bag(art, boxes.bag)
        # Each is one copy in a frame, however much it holds.
        self._pack_picture = CachedPicture(art.screen, boxes.purse.union(boxes.bag).inflate(8, 0))
        self._charms_picture = CachedPicture(art.screen, boxes.charms)
        self._rows_tab = art.screen.remembering(self._draw_rows_tab)
        self._tosses = Tosses(unit)
        self.views[0].cluster.loft = Loft(art, self.views[0], self.match).draw
        self._prizes = [art.sprite(name, unit * 0.9) for name in ("pack/coin", "pack/heart")]
        self._arrange_charms()
        if self.boss and self._act + 1 < len(SCENERIES):
            art.scenery(SCENERIES[self._act + 1])  # so that it is there when its act comes

    def _arrange_charms(self) -> None:
        self.tray = CharmTray(self.art, self.boxes.charms, self.match.pack.charms)
        self.leaps = CharmLeaps(self.art, self.views[0], self.tray)

    def see(self, happened: list[events.Event]) -> None:
        super().see(happened)
        field = self.match.field
        if field.pack.charms != self.tray.keys:
            self._arrange_charms()
        self.leaps.add(list(charm_spots(happened, field)))
        if isinstance(happened[0], events.Chose | events.Undone) or self.views[0].calm:
            self._coins, self._charge = field.pack.coins, field.charge
        else:
            self._toss_gains(happened)
        self._pack, self._undrawn = field.pack, field.undrawn

    def _toss_gains(self, happened: list[events.Event]) -> None:
        view, field, (coin, heart) = self.views[0], self.match.field, self._prizes
        pack, start, middle = field.pack, view.now + COINS_AFTER, view.place.at(*MIDDLE)
        for index in range(min(MOST_COINS_TOSSED, pack.coins - self._pack.coins)):
            source = middle[0] + (index * 3 % 5 - 2) * view.place.unit / 2, middle[1]
            self._tosses.add(Toss(coin, start + index * COIN_GAP, source, self.purse.coin_spot))
            self._paid_at = start + TOSS_TICKS
        for index in range(self._pack.hearts, pack.hearts):
            spot = self.purse.heart_spot(index, pack.most_hearts)
            self._tosses.add(Toss(heart, view.now, middle, spot))
        earned = [event.special for event in happened if isinstance(event, events.Earned)]
        if earned and field.undrawn != self._undrawn:  # the bag's draw comes after any charm's gift
            ball = view.kit.ball[earned[-1]]
            self._tosses.add(Toss(ball, view.now, self._bag.spot, view.place.at(*SLOT_AT)))
            self._charge = field.terms.charge

    def tick(self) -> None:
        super().tick()
        field = self.match.field
        if self.views[0].now >= self._paid_at:
            self._coins = min(field.pack.coins, self._coins + 1)
        self._charge += (field.charge > self._charge) - (field.charge < self._charge)

    def catch_up(self) -> None:
        super().catch_up()
        self._coins, self._charge = self.match.pack.coins, self.match.field.charge

    def _pack_state(self) -> object:
        field = self.match.field
        return field.pack, field.undrawn, self._coins, self._charge

    def state(self) -> object:
        return super().state(), self._pack_state(), self.match.field.acted

    @property
    def moving(self) -> bool:
        return super().moving or self.views[0].now <= max(self.leaps.until, self._tosses.until)

    def panels(self) -> Sequence[Rect]:
        return self.boxes.plaques

    def draw_plaques(self) -> None:
        if self._is_hard:
            draw_gloom(self.art, *HARD_SKY, pane_of(self.plan.places[0]))
        super().draw_plaques()
        if self.boxes.tray:
            self.art.draw_plaque(self.boxes.tray, self.plan.places[0].unit * 0.8)

    def draw_about(self) -> None:
        """It is drawn with the pack, since a shop or a rest moves it on."""

    def draw(self, blend: float, caption: Sequence[str], spoken: bool = True) -> None:
        super().draw(blend, caption, spoken)
        if caption and not self.plan.wide and self.art.pen.describing:  # which has taken its line
            self.art.pen.read_together(*self.about(), saying=joined(*self.about()))

    def paint(self) -> None:
        super().paint()
        acted, boxes = self.match.field.acted, self.boxes
        self._pack_picture.draw(self._pack_state(), self.art.screen.size[1], self._paint_pack)
        key = self.tray.keys, acted
        self._charms_picture.draw(key, boxes.charms.height, lambda: self.tray.draw(acted))
        for box in self.plan.under_goal:
            self.art.pen.write(joined(*self.about()), box, box.height * 0.62, WHITE)

    def _paint_pack(self) -> None:
        field = self.match.field
        pack, full = field.pack, field.terms.charge
        self.purse.draw(pack.hearts, pack.most_hearts, self._coins)
        # An empty bag is filled again before its next draw.
        self._bag.draw(pack, field.undrawn or pack.bag, min(full, self._charge), full)

    def draw_under_field(self, blend: float) -> None:
        self.leaps.draw_names(self.views[0].now + blend, high=False)

    def draw_on_field(self, blend: float) -> None:
        super().draw_on_field(blend)
        goal, field = self.match.goal, self.match.field
        if isinstance(goal, Tall) and goal.above and goal.has_ceiling:  # a tower has its meter
            self._rows_tab(goal.above, field.descents * ROW_HEIGHT + self.views[0].cluster.sway[1])
        self.leaps.draw_names(self.views[0].now + blend, high=True)

    def _draw_rows_tab(self, rows: int, ceiling: float) -> None:
        tab = self.plan.places[0].box(2, ceiling - 0.58, WIDTH - 4, 0.56)
        draw_pill(self.art, ngettext("{count} more row", "{count} more rows", rows), tab)

    def draw_on_top(self, blend: float) -> None:
        super().draw_on_top(blend)
        self._tosses.draw(self.views[0].now + blend)
        self.leaps.draw_leaps(self.views[0].now + blend)
