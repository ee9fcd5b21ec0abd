"""The ladder of each game: who sits at its tables, and what wins a challenge."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.regulars.listing import name_of
from game.club.queries import Challenge
from game.engine.rules import Rules
from game.engine.setup import Regular, Seat, Setup
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

MOST_GAMES = 3


@dataclass(frozen=True)
class Ladder:
    """A game's tables, numbered from 1 for the weakest, and the rules that they play by."""

    rules: Rules
    wins_needed: int  # of `MOST_GAMES`
    tables: tuple[tuple[Regular, ...], ...]  # the opponents at each

    @property
    def top(self) -> int:
        return len(self.tables)

    def opponents_at(self, table: int) -> list[Regular]:
        return list(self.tables[table - 1])

    def table_of(self, regular: Regular) -> int:
        return next(number for number, table in enumerate(self.tables, 1) if regular in table)

    def partners_at(self, table: int) -> list[Regular]:
        """Return those whom a person may choose from, if the game has partners."""
        others = [regular for regular in Regular if regular not in self.opponents_at(table)]
        return others if self.rules.has_partners else []

    def setup_at(self, table: int, player: Seat, partner: Regular | None) -> Setup:
        """Lay one of the tables, with the challenger in the first seat."""
        players = dict(zip(self.rules.opponents_of(0), self.opponents_at(table), strict=True))
        if partner:
            players[self.rules.team_of(0)[1]] = partner
        others = (Seat(name_of(regular), regular) for _, regular in sorted(players.items()))
        return Setup(self.rules, (player, *others))

    def is_won(self, challenge: Challenge) -> bool:
        return challenge.wins >= self.wins_needed and not challenge.given_up

    def is_lost(self, challenge: Challenge) -> bool:
        return challenge.given_up or challenge.losses > MOST_GAMES - self.wins_needed

    def in_progress(self, challenges: Sequence[Challenge]) -> Challenge | None:
        """Return the latest of a person's challenges that is still to be decided."""
        undecided = [each for each in challenges if not (self.is_won(each) or self.is_lost(each))]
        return undecided[-1] if undecided else None

    def highest_won(self, challenges: Sequence[Challenge]) -> int:
        """Return the highest table that has been beaten, or 0. The next may be challenged."""
        return max((each.table for each in challenges if self.is_won(each)), default=0)


# Between equals a pair wins two games of three half the time, and one of four players wins at
# least one game of three a little more often than that.
#
# A stored challenge has the number of its table, so a table may be added only at the top.
LADDERS = {
    Cuban.game: Ladder(
        Cuban(pollona="single"),
        wins_needed=2,
        tables=(
            (Regular.YUNI, Regular.CUCA),
            (Regular.PEPIN, Regular.MIRTA),
            (Regular.LAZARO, Regular.YAMI),
            (Regular.CHUCHO, Regular.NENA),
            (Regular.WILFREDO, Regular.ODALYS),
            (Regular.EUSEBIO, Regular.OFELIA),
        ),
    ),
    Longana.game: Ladder(
        Longana(seats=4),
        wins_needed=1,
        tables=(
            (Regular.YUNI, Regular.CUCA, Regular.PEPIN),
            (Regular.MIRTA, Regular.LAZARO, Regular.YAMI),
            (Regular.CHUCHO, Regular.NENA, Regular.WILFREDO),
            (Regular.ODALYS, Regular.EUSEBIO, Regular.OFELIA),
        ),
    ),
}
