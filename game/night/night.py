"""A night with friends: who sits down, who waits, and who gets up after a game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.ai.levels import computers_for, default_level
from game.engine.rules import Rules
from game.engine.setup import HUMAN, Seat, Setup
from game.people.roster import person_key
from game.storage.formats.night import Night
from game.storage.formats.series import PastGame


def waiting(night: Night) -> list[str]:
    """Those who are here without a seat, the next to sit down first."""
    return _without(night.people, _people_at(night.table))


def with_people(night: Night, here: Sequence[str]) -> Night:
    """Newcomers join the end of the line. It fills the seats of leavers and of the computer."""
    gone = _without(night.people, here)
    night = replace(night, people=(*_without(night.people, gone), *_without(here, night.people)))
    if not (table := night.table):
        return night
    for number in table.humans:
        if _is_among(table.names[number], gone):
            table = table.with_seat(number, _computer(table.rules))
    return _seat_waiting(replace(night, table=table), _computer_seats(table))


def with_rules(night: Night, rules: Rules) -> Night:
    """Another game or number of seats. The computer gets up first, then the longest seated."""
    before = night.table.seats if night.table else ()
    seats = [_able_to_play(seat, rules) for seat in before]
    while len(seats) > rules.seats:
        seats.remove(min(reversed(seats), key=lambda seat: _turn_to_get_up(night, seat)))
    new_seats = range(len(seats), rules.seats)
    table = Setup(rules, (*seats, *[_computer(rules)] * len(new_seats)))
    return _seat_waiting(with_table(night, table), new_seats)


def with_table(night: Night, table: Setup) -> Night:
    """Whoever sits down or gets up goes to the end of the line, and is here from then on."""
    before, after = _people_at(night.table), _people_at(table)
    moved = [*_without(after, before), *_without(before, after)]
    return replace(night, table=table, people=(*_without(night.people, moved), *moved))


def with_players(night: Night, table: Setup) -> Night:
    """With a note of the people at a table that has been dealt."""
    newcomers = _without(_people_at(table), night.sat_down)
    return replace(night, sat_down=(*night.sat_down, *newcomers))


def with_game(night: Night, number: int, game: PastGame) -> Night:
    """Count that game once. If it was the latest, its losers make way for those waiting."""
    if number in night.counted:
        return night
    night = replace(night, games=(*night.games, game), counted=(*night.counted, number))
    if number != night.dealt or not (table := night.table):
        return night
    losers = [n for n, name in enumerate(table.names) if not game.was_won_by(name)]
    losers.sort(key=lambda seat: _turn_to_get_up(night, table.seats[seat]))
    return _seat_waiting(night, losers)


def with_name_changed(night: Night, old: str, new: str) -> Night:
    """If both names are in the night, they become one person."""

    def changed(names: Iterable[str]) -> tuple[str, ...]:
        renamed = (new if _is_among(name, [old, new]) else name for name in names)
        return tuple(dict.fromkeys(renamed))

    def in_game(game: PastGame) -> PastGame:
        if _is_among(old, game.computers):
            return game
        return replace(game, sides=tuple(map(changed, game.sides)))

    return replace(
        night,
        people=changed(night.people),
        table=night.table and table_with_name_changed(night.table, old, new),
        sat_down=changed(night.sat_down),
        games=tuple(map(in_game, night.games)),
    )


def with_person(table: Setup, number: int, name: str) -> Setup:
    """Seat someone. If they had a seat, the two change places. A computer gives up their name."""
    for other, seat in enumerate(table.seats):
        if other != number and _is_among(seat.name, [name]):
            instead = table.seats[number] if seat.is_human else replace(seat, name="")
            table = table.with_seat(other, instead)
    return table.with_seat(number, Seat(name, HUMAN))


def table_with_name_changed(table: Setup, old: str, new: str) -> Setup:
    """Nobody sits twice: if both names have a seat, the computer takes the second."""
    theirs = [seat for seat in table.humans if _is_among(table.names[seat], [old, new])]
    for seat in theirs:
        table = table.with_seat(
            seat, Seat(new, HUMAN) if seat == theirs[0] else _computer(table.rules)
        )
    return table


def _seat_waiting(night: Night, seats: Iterable[int]) -> Night:
    assert night.table is not None, "there is no table to sit at"
    table = night.table
    for number, name in zip(seats, waiting(night), strict=False):
        table = with_person(table, number, name)
    return with_table(night, table)


def _turn_to_get_up(night: Night, seat: Seat) -> int:
    keys = [person_key(name) for name in night.people]
    is_here = seat.is_human and person_key(seat.name) in keys
    return keys.index(person_key(seat.name)) if is_here else -1


def _able_to_play(seat: Seat, rules: Rules) -> Seat:
    return seat if seat.is_human or seat.player in computers_for(rules.game) else _computer(rules)


def _computer(rules: Rules) -> Seat:
    return Seat("", default_level(rules.game))


def _computer_seats(table: Setup) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if not seat.is_human]


def _people_at(table: Setup | None) -> list[str]:
    """A person's seat has no name until somebody is picked for it."""
    return [seat.name for seat in table.seats if seat.is_human and seat.name] if table else []


def _without(names: Iterable[str], others: Sequence[str]) -> list[str]:
    return [name for name in names if not _is_among(name, others)]


def _is_among(name: str, names: Iterable[str]) -> bool:
    return person_key(name) in map(person_key, names)
