"""Which device has which seat. It hears every replug, whatever is on the screen."""

from bubble_pop.controls.inputs import KEYS, Device, Plugged


class Seats:
    def __init__(self) -> None:
        self._unplugged: set[Device] = set()
        self._sides: dict[Device, int] = {}  # of a cabinet's panel, for controllers
        self._joined: dict[int, Device] = {}  # by seat, in a match between people
        self.lone_side: int | None = None  # on a cabinet, the side that is playing alone

    def hear(self, plugged: Plugged) -> None:
        device = plugged.device
        if not plugged.present:
            self._unplugged.add(device)
            return
        self._unplugged.discard(device)
        self._sides.setdefault(device, 1 if self._has_first_stick() else 0)

    def _has_first_stick(self) -> bool:
        return any(side == 0 for own, side in self._sides.items() if own not in self._unplugged)

    def is_second_player(self, device: Device) -> bool:
        """A cabinet's only stick is not, whichever side it had."""
        return self.side_of(device) == 1 and (device.kind == "keys" or self._has_first_stick())

    def side_of(self, device: Device) -> int:
        """0 for a cabinet's first player, 1 for its second."""
        return device.number if device.kind == "keys" else self._sides.get(device, 0)

    def plays_alone(self, device: Device) -> bool:
        # A spinner's button and the first Start come as the keyboard's, whichever stick plays.
        return device == KEYS or self.side_of(device) == (self.lone_side or 0)

    def clear(self) -> None:
        self._joined.clear()

    def join(self, device: Device, wanted: int, seats: int) -> int:
        """The seat that it gets: the first free one, if this is filled."""
        seat = next((seat for seat in (wanted, *range(seats)) if not self.is_filled(seat)), wanted)
        self._joined[seat] = device
        return seat

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, own in self._joined.items() if own == device), None)

    def is_filled(self, seat: int) -> bool:
        return seat in self._joined and not self.is_unplugged(seat)

    def is_unplugged(self, seat: int) -> bool:
        return self._joined.get(seat) in self._unplugged
