"""A night with friends: who sits down, who waits, and who gets up after a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from game.ai.levels import computers_for
from game.engine.rules import Rules
from game.engine.setup import Seat, Setup
from game.people.roster import Person, Roster
from game.people.seating import computer_seat, with_nobody_twice, with_person
from game.storage.formats.series import NightGame, Participant, PastGame

SHORT_GAME = 50  # points, for when people are waiting


@dataclass(frozen=True, slots=True)
class Night:
    """Who is here, who sits where, and the games so far. People are known by their ids."""

    night_id: str = ""  # empty until the first deal
    people: tuple[str, ...] = ()  # who is here: whoever has sat or waited longest is first
    table: Setup | None = None  # of the game being played, or else of the next
    sat_down: tuple[str, ...] = ()  # every person who has had a seat, even if they have left
    games: tuple[PastGame, ...] = ()
    dealt: int = 0  # how many games have been begun, which numbers them
    counted: tuple[int, ...] = ()  # the numbers of those in `games`
    seat_changes: int = 0  # in the latest game, that `table` has followed
    day: date | None = None  # of the first deal; earlier releases didn't note it
    short_games: bool = False  # whatever the target in the house rules

    @property
    def waiting(self) -> list[str]:
        """Those who are here without a seat, the next to sit down first."""
        return _without(self.people, _people_at(self.table))

    @property
    def game_in_play(self) -> NightGame | None:
        """The last game to be dealt, until that is won."""
        is_open = self.dealt and self.dealt not in self.counted
        return NightGame(self.night_id, self.dealt) if is_open else None


def as_now(night: Night, roster: Roster) -> Night:
    """Give everyone their present name. Two who have been merged become one."""
    return replace(
        night,
        people=tuple(dict.fromkeys(map(roster.id_now, night.people))),
        table=night.table and with_nobody_twice(night.table, roster),
        sat_down=tuple(dict.fromkeys(map(roster.id_now, night.sat_down))),
        games=tuple(map(roster.labelled_game, night.games)),
    )


def with_line(night: Night, here: Sequence[str]) -> Night:
    """Put newcomers at the end of the line and take leavers out of it, leaving the table alone."""
    staying = [person for person in night.people if person in here]
    return replace(night, people=(*staying, *_without(here, staying)))


def with_people(night: Night, here: Sequence[str]) -> Night:
    """Change who is here. The line fills the seats of leavers and of the computer."""
    gone, night = _without(night.people, here), with_line(night, here)
    if not (table := night.table):
        return night
    for number in table.humans:
        if table.seats[number].person in gone:
            table = table.with_seat(number, computer_seat(table.rules))
    free = [number for number, seat in enumerate(table.seats) if not seat.is_human]
    return _seat_waiting(replace(night, table=table), free)


def with_rules(night: Night, rules: Rules) -> Night:
    """Change the game or its number of seats. The computer gets up before the longest seated."""
    before = night.table.seats if night.table else ()
    seats = [_able_to_play(seat, rules) for seat in before]
    while len(seats) > rules.seats:
        seats.remove(min(reversed(seats), key=lambda seat: _turn_to_get_up(night, seat)))
    new_seats = range(len(seats), rules.seats)
    table = Setup(rules, (*seats, *[computer_seat(rules)] * len(new_seats)))
    return _seat_waiting(with_table(night, table), new_seats)


def with_table(night: Night, table: Setup) -> Night:
    """Change the table. Whoever sits down or gets up goes to the end of the line.

    Someone who got up because they were leaving doesn't rejoin it.
    """
    before, after = _people_at(night.table), table.people
    got_up = [person for person in _without(before, after) if person in night.people]
    moved = [*_without(after, before), *got_up]
    return replace(night, table=table, people=(*_without(night.people, moved), *moved))


def with_players(night: Night, table: Setup) -> Night:
    """Note the people at a table that has been dealt."""
    return replace(night, sat_down=(*night.sat_down, *_without(table.people, night.sat_down)))


def with_game(night: Night, number: int, game: PastGame) -> Night:
    """Count that game once. If it was the latest, its leavers and losers make way."""
    if number in night.counted:
        return night
    night = replace(night, games=(*night.games, game), counted=(*night.counted, number))
    if number != night.dealt or not (table := night.table):
        return night
    losers = [n for n, seat in enumerate(table.seats) if not game.was_won_by(Participant.at(seat))]
    losers.sort(key=lambda seat: _turn_to_get_up(night, table.seats[seat]))
    left = [n for n, seat in enumerate(table.seats) if seat.person not in ("", *night.people)]
    return _seat_waiting(night, dict.fromkeys([*left, *losers]))


def without_stand_ins(table: Setup) -> Setup:
    """Have the computer play for itself wherever it was playing on for somebody."""
    seats = (s if s.is_human or not s.person else Seat("", s.player) for s in table.seats)
    return replace(table, seats=tuple(seats))


def _seat_waiting(night: Night, seats: Iterable[int]) -> Night:
    assert night.table is not None, "there is no table to sit at"
    table = night.table
    for number, person in zip(seats, night.waiting, strict=False):
        table = with_person(table, number, Person("", person))  # `as_now` names them
    return with_table(night, table)


def _turn_to_get_up(night: Night, seat: Seat) -> int:
    is_here = seat.is_human and seat.person in night.people
    return night.people.index(seat.person) if is_here else -1


def _able_to_play(seat: Seat, rules: Rules) -> Seat:
    can_play = seat.is_human or seat.player in computers_for(rules.game)
    return seat if can_play else computer_seat(rules)


def _people_at(table: Setup | None) -> tuple[str, ...]:
    return table.people if table else ()


def _without(people: Iterable[str], others: Sequence[str]) -> list[str]:
    return [person for person in people if person not in others]
