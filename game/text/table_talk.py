"""Table talk: what the computer players say. It comes from the public position alone."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.engine.actions import Play, Turn
from game.engine.position import Position
from game.engine.setup import PlayerKind, Regular
from game.engine.tiles import Tile

# The words of the table, as the glossary lists them. Each has a section `word.NAME`.
WORDS = (
    *("agua", "salida", "data", "paso", "pegue", "domino", "tranca", "virarse", "capicua"),
    *("pollona", "gorda", "blanquita", "caja", "fresca", "agachao", "bota", "matar"),
)
# The words that each regular has their own way of saying, as `talk.ID.NAME`.
OWN_WORDS = ("paso", "pegue", "tranca", "matar", "salgo", "sales")
NICKNAMED = {Tile(9, 9): "gorda", Tile(0, 0): "blanquita", Tile(6, 6): "caja"}

QUIET_TURNS = 8  # after a remark, only la gorda or la fresca is worth another
_FRESH_FROM = 8  # tiles on the table, before which most numbers are new
_HELD_BACK = 3  # turns

Spent = Collection[tuple[int, str]]  # each seat with a word that it has said


def phrase_for(word: str, player: PlayerKind) -> str:
    """Return the key of the phrase in which this player says a word of the table."""
    is_own = isinstance(player, Regular) and word in OWN_WORDS
    return f"talk.{player}.{word}" if is_own else f"word.{word}.said"


class Remark(NamedTuple):
    """One word of the table, said by a seat."""

    turn: int  # the index of the turn that prompted it
    seat: int
    word: str


class TableTalk:
    """Works out the remarks of a hand. It remembers them, so a new turn costs only itself."""

    def __init__(self) -> None:
        self._talkers: Collection[int] = ()
        self._spent: Spent = ()
        self._seen: Position | None = None
        self._history = _HandHistory()
        self._said: list[Remark] = []

    def remarks(
        self, position: Position, talkers: Collection[int], spent: Spent = ()
    ) -> tuple[Remark, ...]:
        """Return everything that these seats have said in the hand so far.

        A seat says no word twice, nor one that it has `spent` in an earlier hand.
        """
        same_table = (talkers, spent) == (self._talkers, self._spent)
        if not (self._seen and position.follows(self._seen) and same_table):
            self._talkers, self._spent = talkers, spent
            self._seen, self._history, self._said = None, _HandHistory(), []
        for step in position.steps(self._seen):
            self._react(*step)
            self._history.note(*step)
        self._seen = position
        return tuple(self._said)

    def _react(self, before: Position, turn: Turn, after: Position) -> None:
        number = len(before.turns)
        since = number - self._said[-1].turn if self._said else QUIET_TURNS + 1
        spent = {*self._spent, *((said.seat, said.word) for said in self._said)}
        for seat, word in self._history.occasions(before, turn, after):
            due = since > QUIET_TURNS or word == "gorda" or (word == "fresca" and since > 3)
            if seat in self._talkers and due and (seat, word) not in spent:
                self._said.append(Remark(number, seat, word))
                return


class _HandHistory:
    """Running counts of who has exposed or avoided each number, which prompt remarks."""

    def __init__(self) -> None:
        self._times_exposed: Counter[tuple[int, int]] = Counter()  # by side and number
        self._turns_avoided: Counter[tuple[int, int]] = Counter()  # in a row, by seat and number

    def occasions(self, before: Position, turn: Turn, after: Position) -> Iterator[tuple[int, str]]:
        """Yield each (seat, word) that this turn could prompt, the most worth saying first."""
        seat, play, rules = turn.seat, turn.move, before.rules
        if not isinstance(play, Play):
            yield seat, "paso"
            return
        if play.tile in NICKNAMED:
            yield seat, NICKNAMED[play.tile]
        if play.arm is None:
            return
        covered, exposed = before.board.ends[play.arm], after.board.ends[play.arm]
        if len(before.laid) >= _FRESH_FROM and all(exposed not in tile for tile in before.laid):
            yield seat, "fresca"
        if (owner := rules.owner_of(play.arm)) is not None:
            if owner != seat:
                yield seat, f"number_{exposed}"
            return
        rivals = rules.opponents_of(seat)
        if self._turns_avoided[seat, covered] >= _HELD_BACK:
            yield from ((rival, "agachao") for rival in rivals)
        gone = covered not in after.board.ends
        if gone and any(self._times_exposed[rules.side_of(rival), covered] > 1 for rival in rivals):
            yield seat, "matar"
        if len(after.board.numbers) == 1 and not play.tile.is_double:
            yield seat, f"number_{exposed}"

    def note(self, before: Position, turn: Turn, after: Position) -> None:
        seat, play = turn
        if not isinstance(play, Play):
            return
        self._times_exposed[before.rules.side_of(seat), after.board.ends[play.arm or 0]] += 1
        for number in before.rules.numbers:
            if number in before.board.ends and number not in play.tile:
                self._turns_avoided[seat, number] += 1
            else:
                self._turns_avoided[seat, number] = 0
