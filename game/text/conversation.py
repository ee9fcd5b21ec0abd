"""Everything that is said at the table in a game. Nobody says the same line twice."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.engine.outcome import End, HandResult
from game.engine.position import Position
from game.engine.setup import HUMAN, Regular, Setup
from game.engine.view import View
from game.text.partner_talk import Phrase, after_hand
from game.text.table_talk import TableTalk, phrase_for

_LAST_WORDS = {End.DOMINO: "pegue", End.TRANCA: "tranca"}


class Line(NamedTuple):
    """Something that a seat says, and the word of the table that explains it, if there is one."""

    turn: int  # the index of the turn that prompted it, or one past the last after the count
    seat: int
    phrase: Phrase
    word: str | None = None


class Conversation:
    """Works out the lines of a game from its public record, and remembers the finished hands'."""

    def __init__(self) -> None:
        self._table: tuple[Setup, Collection[int]] | None = None
        self._hands: tuple[Position, ...] = ()
        self._said: list[Line] = []  # in those hands
        self._talk = TableTalk()

    def lines(self, view: View, setup: Setup, talkers: Collection[int]) -> tuple[Line, ...]:
        """Return the lines of the hand on show. Anyone but the `talkers` only calls going out."""
        earlier = view.finished[: view.hand_number - 1]
        if (setup, talkers) != self._table or earlier[: len(self._hands)] != self._hands:
            self._table, self._hands, self._said = (setup, talkers), (), []
        for number in range(len(self._hands), len(earlier)):
            self._said += self._of_hand(earlier[number], view.results[number], setup, talkers)
        self._hands = earlier
        return self._of_hand(view.position, view.result, setup, talkers)

    def _of_hand(
        self, position: Position, result: HandResult | None, setup: Setup, talkers: Collection[int]
    ) -> tuple[Line, ...]:
        spent = {(line.seat, line.word) for line in self._said if line.word}
        # The table shows every pass, so only a regular's own way of saying it is worth a bubble.
        spent |= {(s, "paso") for s in talkers if not isinstance(setup.seats[s].player, Regular)}
        remarks = self._talk.remarks(position, talkers, spent) if talkers else ()
        lines = [
            Line(turn, seat, Phrase(phrase_for(word, setup.seats[seat].player)), word)
            for turn, seat, word in remarks
        ]
        if result:
            said = {(line.seat, line.phrase.key) for line in self._said}
            lines += _closing_lines(position, result, setup, talkers, said)
        return tuple(lines)


def _closing_lines(
    position: Position,
    result: HandResult,
    setup: Setup,
    talkers: Collection[int],
    said: Collection[tuple[int, str]],
) -> Iterator[Line]:
    """Yield the call of whoever laid the last tile, and each partner's word after the count."""
    turns, closer, word = len(position.turns), position.turns[-1].seat, _LAST_WORDS[result.end]
    call = Phrase(phrase_for(word, setup.seats[closer].player if closer in talkers else HUMAN))
    if (closer in talkers or result.end is End.DOMINO) and (closer, call.key) not in said:
        yield Line(turns - 1, closer, call, word)
    for seat in talkers:
        fresh = (each for each in after_hand(setup, seat, result) if (seat, each.key) not in said)
        if phrase := next(fresh, None):
            yield Line(turns, seat, phrase)
