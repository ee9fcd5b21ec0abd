"""One seat's view as its phone is sent it: every sentence, and what each tile may do.

It is made from a `View` alone, so it can't tell of a tile that the seat may not see.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.actions import ChooseOpener, Pass, Play
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.tiles import RackOrder, Tile
from game.engine.view import View
from game.phones.reports import Message
from game.storage.formats.preferences import Preferences
from game.text import narration
from game.text.moves import zone_guide
from game.text.translator import Translator

_LAST_PLAYS = 4
_NAME_IN_A_PHRASE = 14


class Looks(NamedTuple):
    """How a person likes things shown, unless their phone says otherwise."""

    language: str
    preferences: Preferences


def words_for(language: str, setup: Setup, seat: int) -> Translator:
    return Translator(language, setup.names, seat, _NAME_IN_A_PHRASE)


class SeatView:
    """Puts a seat's view into the page's terms."""

    def __init__(
        self, view: View, setup: Setup, order: RackOrder, looks: Looks, colours: Sequence[str]
    ) -> None:
        """`colours` has each seat's, or is empty until the laptop has drawn the table."""
        assert view.seat is not None, "a phone has a seat"
        self._view, self._seat, self._order, self._colours = view, view.seat, order, colours
        self._preferences = looks.preferences
        self._position, self._rules = view.position, view.rules
        self._words = words_for(looks.language, setup, view.seat)

    def message(self) -> Message:
        view, words = self._view, self._words
        return {
            "language": words.language,
            "style": self._preferences.tiles,
            "large": self._preferences.text == "large",
            "hand": view.hand_number,
            "scores": self._scores() if view.result else [],
            "seats": [self._plate(seat) for seat in self._rules.seats_from(self._seat)],
            "your_turn": bool(view.legal),
            "status": self._status(),
            "ends": [self._end(arm) for arm in self._arms()],
            "rack": [self._tile(halves) for halves in self._order],
            "buttons": self._buttons(),
            "plays": self._last_plays(),
            "result": self._result(),
        }

    def _colour(self, seat: int) -> str | None:
        return self._colours[seat] if self._colours else None

    def _scores(self) -> list[Message]:
        names = narration.side_names(self._words, self._rules)
        sides = zip(names, self._view.scores, self._rules.sides, strict=True)
        return [
            {"name": name, "points": points, "colour": self._colour(side[0])}
            for name, points, side in sides
        ]

    def _plate(self, seat: int) -> Message:
        return {
            "name": self._words.names[seat],
            "tiles": self._words("seat.tiles", count=self._position.counts[seat]),
            "colour": self._colour(seat),
            "on_turn": seat == self._position.turn,
        }

    def _status(self) -> str:
        view, words, position = self._view, self._words, self._position
        if view.game_result:
            return narration.game_won(words, self._rules, view.game_result)
        if view.result:
            return narration.headline(words, view.result)
        if position.choosers:
            key = "phone.choose" if view.legal else "phone.choosing"
            return words(key, seats=position.choosers)
        if not view.legal:
            return words("phone.turn_of", seat=position.turn)
        if not view.plays:
            return words("phone.must_pass")
        return words("phone.play" if position.turns else "phone.lead")

    def _arms(self) -> list[int | None]:
        """Where a tile can be offered: None for the salida, and a seat's own zone first."""
        position, own = self._position, self._rules.zone_of(self._seat)
        if position.over or position.choosers:
            return []
        if position.board.salida is None:
            return [None]
        count = len(position.board.arms)
        return [((own or 0) + step) % count for step in range(count)]

    def _end(self, arm: int | None) -> Message:
        words, board = self._words, self._position.board
        if arm is None:
            leading = self._position.turn == self._seat
            return {"title": words("phone.lead_here" if leading else "phone.empty_table")}
        end = {"number": board.ends[arm]}
        owner = self._rules.owner_of(arm)
        if owner is None:
            return end | {"title": words("phone.end", number=board.ends[arm])}
        return end | {
            "title": words("phone.zone", seat=owner),
            "colour": self._colour(owner),
            "open": arm in board.open_zones,
            "note": _zone_state(words, self._position, arm),
        }

    def _tile(self, halves: tuple[int, int]) -> Message:
        tile, view = Tile.of(*halves), self._view
        playable = any(play.tile == tile for play in view.plays)
        marked = self._preferences.marking == "marked" and bool(view.legal)
        return {
            "id": str(tile),
            "halves": halves,
            "dim": marked and not playable and not self._position.choosers,
            "ends": [self._offer(Play(tile, arm)) for arm in self._arms()],
        }

    def _offer(self, play: Play) -> Message:
        """The move that lays a tile at an end and, with the guide on, whether it fits and why."""
        offer: Message = {"move": str(play)}
        words, position, tile, arm = self._words, self._position, play.tile, play.arm
        if self._preferences.guide == "off":
            return offer
        if arm is None:
            why = self._view.refusal(play)
            note = words.sentence(words.refusal(why)) if why else words("phone.fits")
            return offer | {"fits": why is None, "note": note}
        if self._rules.owner_of(arm) is not None:
            fits, note = zone_guide(words, position, self._seat, tile, arm)
            return offer | {"fits": fits, "note": note}
        fits = play in position.plays(self._seat, (tile,))
        return offer | {"fits": fits, "note": words("phone.fits" if fits else "phone.no_fit")}

    def _buttons(self) -> list[Message]:
        """Each has its label, and the request that it sends."""
        view, words = self._view, self._words
        if view.result and not view.game_result:
            return [{"label": words("table.next_hand"), "request": {"type": "next_hand"}}]
        buttons = []
        for action in view.legal:
            if isinstance(action, Pass):
                request: Message = {"type": "move", "move": str(action)}
                buttons.append({"label": words("phone.knock"), "request": request})
            elif isinstance(action, ChooseOpener):
                request = {"type": "opener", "seat": action.opener}
                label = words("phone.opens", seat=action.opener)
                buttons.append({"label": label, "request": request})
        return buttons

    def _last_plays(self) -> list[Message]:
        """The latest first."""
        lines = narration.hand_so_far(self._words, self._position, _LAST_PLAYS)
        return [{"text": text, "colour": self._colour(seat)} for seat, text in reversed(lines)]

    def _result(self) -> list[str]:
        result, words, rules = self._view.result, self._words, self._rules
        if result is None:
            return []
        lines = [
            narration.award(words, rules, result),
            narration.verdict(words, result),
            narration.the_count(words, result),
            narration.bonus(words, rules, result),
            words("phone.game_over") if self._view.game_result else "",
        ]
        return [line for line in lines if line]


def _zone_state(words: Translator, position: Position, zone: int) -> str:
    board = position.board
    if zone not in board.open_zones:
        return words("phone.closed")
    if ahead := board.ahead_of(zone):
        return words("phone.behind", seat=ahead[0])
    return words("phone.open")
