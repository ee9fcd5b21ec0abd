"""One seat's view as its phone is sent it: every sentence, and what each tile may do.

It is made from a `View` alone, so it can't tell of a tile that the seat may not see.
"""

from collections.abc import Collection

from game.engine.actions import ChooseOpener, Pass, Play
from game.engine.setup import Setup
from game.engine.tiles import RackOrder, Tile
from game.engine.view import View
from game.phones.board_view import board_message, chains
from game.phones.count_view import count_message
from game.phones.looks import Looks, words_for
from game.phones.reports import Message
from game.text import narration
from game.text.moves import zone_guide
from game.text.names import abbreviated, numbered

_NAME_ON_A_PLATE = 8


class SeatView:
    """Puts the view of a seat, or of someone who is waiting for one, into the page's terms."""

    def __init__(self, view: View, setup: Setup, order: RackOrder, looks: Looks) -> None:
        self._view, self._seat, self._order = view, view.seat, order
        self._preferences = looks.preferences
        self._position, self._rules = view.position, view.rules
        self._words = words = words_for(looks.language, setup, view.seat)
        self._short_names = numbered(abbreviated(words.full_names, _NAME_ON_A_PLATE))
        self._arms = self._arms_on_offer()
        # Everyone else has had one turn since this seat's last, or is yet to have it.
        self._last_round = max(0, len(view.position.turns) - view.rules.seats)

    def message(self, away: Collection[int]) -> Message:
        """Return the whole view. The phones of the seats that are `away` aren't connected."""
        view, words, home = self._view, self._words, self._seat or 0
        # The count stays until a seat's first turn, for a phone that slept through the deal.
        has_count = view.result or (view.results and len(view.position.turns) < view.rules.seats)
        return {
            "language": words.language,
            "style": self._preferences.tiles,
            "text": self._preferences.text,
            "hand": view.hand_number,
            "heading": words("phone.hand", number=view.hand_number, target=self._rules.target),
            "scores": self._scores(),
            "seats": [self._plate(seat, seat in away) for seat in self._rules.seats_from(home)],
            "you": self._seat,
            "your_turn": bool(view.legal),
            "status": self._status(away),
            "board": board_message(self._position, home, self._since_own_turn()),
            "in_words": self._board_in_words(),
            "ends": [self._end(arm) for arm in self._arms],
            "rack": [self._tile(halves) for halves in self._order],
            "buttons": self._buttons(),
            "plays": self._last_plays(),
            "count": count_message(words, view) if has_count else None,
            "over": view.result is not None,
        }

    def _scores(self) -> list[Message]:
        words, rules = self._words, self._rules
        names = narration.side_names(words, rules, _NAME_ON_A_PLATE * len(rules.sides[0]))
        sides = zip(names, self._view.scores, rules.sides, strict=True)
        return [{"name": name, "points": points, "seat": side[0]} for name, points, side in sides]

    def _plate(self, seat: int, is_away: bool) -> Message:
        words, position = self._words, self._position
        last_turns = position.turns[self._last_round :]
        move = next((turn.move for turn in last_turns if turn.seat == seat), None)
        facts = [words.full_names[seat], words("seat.tiles", count=position.counts[seat])]
        if self._seat not in (None, seat) and self._seat in self._rules.team_of(seat):
            facts.insert(1, words("phone.partner"))
        if move:
            facts.append(words("phone.laid", tile=move.tile) if isinstance(move, Play) else "")
        passed = words("phone.passed") if isinstance(move, Pass) else ""
        note = words("phones.plate.away") if is_away else ""
        return {
            "seat": seat,
            "name": words.names[seat],
            "short_name": self._short_names[seat],
            "tiles": position.counts[seat],
            "laid": [move.tile.high, move.tile.low] if isinstance(move, Play) else None,
            "passed": passed,
            "away": note,
            "on_turn": seat == position.turn,
            "spoken": ", ".join(filter(None, [*facts, passed, note])),
        }

    def _since_own_turn(self) -> int:
        own = (n + 1 for n, turn in enumerate(self._position.turns) if turn.seat == self._seat)
        return max(own, default=self._last_round)

    def _status(self, away: Collection[int]) -> str:
        view, words, position = self._view, self._words, self._position
        if view.game_result:
            return words("phone.game_over")
        if view.result:
            return words("phone.hand_over")
        if position.choosers:
            key = "phone.choose" if view.legal else "phone.choosing"
            return words(key, seats=position.choosers)
        if not view.legal:
            key = "phone.turn_of_away" if position.turn in away else "phone.turn_of"
            return words(key, seat=position.turn)
        if not view.plays:
            return words("phone.must_pass")
        return words("phone.play" if position.turns else "phone.lead")

    def _board_in_words(self) -> list[str]:
        """Name every tile on the table, for a screen reader."""
        words, salida = self._words, self._position.board.salida
        if salida is None:
            return [words("phone.empty_table")]
        arms = [
            words("phone.chain", place=self._place(arm), tiles=", ".join(tiles))
            for arm, tiles in enumerate(chains(self._position))
            if tiles
        ]
        return [words("phone.salida", tile=salida), *arms]

    def _arms_on_offer(self) -> list[int | None]:
        """Return where a tile can be offered: None for the salida, and a seat's own zone first."""
        position, own = self._position, self._rules.zone_of(self._seat or 0)
        if position.over or position.choosers:
            return []
        if position.board.salida is None:
            return [None]
        count = len(position.board.arms)
        return [((own or 0) + step) % count for step in range(count)]

    def _place(self, arm: int) -> str:
        owner, number = self._rules.owner_of(arm), self._position.board.ends[arm]
        if owner is None:
            return self._words("phone.on_end", number=number)
        return self._words("phone.in_zone", seat=owner, number=number)

    def _end(self, arm: int | None) -> Message:
        words, board = self._words, self._position.board
        if arm is None:
            leading = self._position.turn == self._seat
            title = words("phone.lead_here" if leading else "phone.empty_table")
            return {"title": title, "spoken": title}
        end = {"arm": arm, "number": board.ends[arm], "spoken": words.sentence(self._place(arm))}
        owner = self._rules.owner_of(arm)
        if owner is None:
            return end | {"title": words("phone.end", number=board.ends[arm])}
        is_own, is_open = owner == self._seat, arm in board.open_zones
        return end | {
            "title": words("phone.own_zone") if is_own else self._short_names[owner],
            "owner": owner,
            "open": is_open,
            "locked": not (is_open or is_own),  # nobody is ever shut out of their own zone
            "note": self._zone_state(arm, is_own=is_own),
        }

    def _zone_state(self, zone: int, *, is_own: bool) -> str:
        words, board = self._words, self._position.board
        if zone not in board.open_zones:
            return words("phone.only_yours" if is_own else "phone.closed")
        if not is_own and (ahead := board.ahead_of(zone)):
            return words("phone.behind", seat=ahead[0])
        return words("phone.open")

    def _tile(self, halves: tuple[int, int]) -> Message:
        tile, view = Tile.of(*halves), self._view
        playable = any(play.tile == tile for play in view.plays)
        marked = self._preferences.marking == "marked" and bool(view.legal)
        offers = [self._offer(Play(tile, arm)) for arm in self._arms]
        spoken = "{}-{}".format(*halves)
        if marked and not self._position.choosers:
            spoken += ", " + self._where_it_fits(tile)
        return {
            "id": str(tile),
            "halves": halves,
            "dim": marked and not playable and not self._position.choosers,
            "spoken": spoken,
            "ends": offers,
        }

    def _where_it_fits(self, tile: Tile) -> str:
        words, arms = self._words, [play.arm for play in self._view.plays if play.tile == tile]
        if not arms:
            return words("phone.fits_nowhere")
        places = dict.fromkeys(self._place(arm) for arm in arms if arm is not None)
        return words("phone.fits_there", places=places) if places else words("phone.may_lead")

    def _offer(self, play: Play) -> Message:
        """Return the move that lays a tile at an end and, with the guide on, whether it fits."""
        assert self._seat is not None, "only a seat has tiles"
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
        """Return each button's label, and the request that it sends."""
        view, words = self._view, self._words
        if view.result and not view.game_result and self._seat is not None:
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
        """Return the last round in words. A page announces each line once, by its `id`."""
        position, hand = self._position, self._view.hand_number
        lines = narration.hand_so_far(
            self._words, position, self._rules.seats, passes=True, ends=True
        )
        numbered_lines = enumerate(lines, len(position.turns) + 1 - len(lines))
        return [{"id": f"{hand} {n}", "seat": by, "text": text} for n, (by, text) in numbered_lines]
