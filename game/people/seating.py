"""Working out who the people at a table are, and what everyone at it is called."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.levels import default_level
from game.ai.regulars.listing import name_of, regular_in, regulars_for
from game.engine.rules import Rules
from game.engine.setup import Regular, Seat, Setup
from game.people.roster import Person, Roster
from game.storage.formats.person_ids import FIRST_PLAYER, listed_name, name_key, new_person_id
from game.text.names import numbered
from game.text.translator import SPARE_NAMES

# Who is called over to an empty chair: good players who don't keep anyone waiting, then the rest.
_COMPANY = (Regular.CHUCHO, Regular.NENA, Regular.WILFREDO, Regular.ODALYS, *Regular)


def computer_seat(rules: Rules) -> Seat:
    """Return a seat for the computer. If several get one, `with_nobody_twice` tells them apart."""
    return Seat("", _COMPANY[0] if regulars_for(rules.game) else default_level(rules.game))


def identified(setup: Setup, roster: Roster) -> Setup:
    """Say who is in each person's seat: whoever has its id, or else its name, or else a stranger.

    A person alone who has given no name is the first player. Among several, such a seat is empty.
    """
    setup = roster.labelled(setup)
    for number in setup.humans:
        seat = setup.seats[number]
        if seat.person in roster or seat.person == FIRST_PLAYER:
            continue
        if not listed_name(seat.name):
            person = seat.person or (FIRST_PLAYER if setup.you is not None else "")
        elif (known := roster.called(seat.name)) and known.id not in setup.people:
            person = known.id
        else:
            is_unique = setup.people.count(seat.person) == 1
            person = seat.person if is_unique else new_person_id()
        setup = setup.with_seat(number, replace(seat, person=person))
    return roster.labelled(setup)


def with_nobody_twice(setup: Setup, roster: Roster) -> Setup:
    """Give another the second seat of a regular who has two, or of a person, as after a merge."""
    seen = set()
    for number in setup.humans:
        if (person := roster.id_now(setup.seats[number].person)) in seen:
            setup = setup.with_seat(number, computer_seat(setup.rules))
        elif person:
            seen.add(person)
    for number, seat in enumerate(setup.seats):
        players = [each.player for each in setup.seats]
        settled = [each.player for at, each in enumerate(setup.seats) if at < number or each.name]
        if isinstance(seat.player, Regular) and not seat.name and seat.player in settled:
            free = next(regular for regular in _COMPANY if regular not in players)
            setup = setup.with_seat(number, Seat("", free))
    return roster.labelled(setup)


def with_person(table: Setup, number: int, person: Person) -> Setup:
    """Seat someone, changing places if they had a seat. A computer gives up their name."""
    for other, seat in enumerate(table.seats):
        if other == number:
            continue
        if seat.is_human and seat.person == person.id:
            table = table.with_seat(other, table.seats[number])
        elif not seat.is_human and (seat.person == person.id or _has_name(seat, person.name)):
            table = table.with_seat(other, Seat("", seat.player))
    return table.with_seat(number, person.seat)


def with_regular(table: Setup, number: int, regular: Regular) -> Setup:
    """Seat a regular, who changes places if they had a seat."""
    for other, seat in enumerate(table.seats):
        if regular_in(seat) is regular:
            return table.with_seat(other, table.seats[number]).with_seat(number, seat)
    return table.with_seat(number, Seat("", regular))


def named(setup: Setup, you: str, taken: Sequence[str] = ()) -> Setup:
    """Give everyone at a table a different name. Only a person alone is called `you`.

    People keep their own names. Any other seat without one gets none of those that are `taken`.
    """
    people = [setup.names[number] for number in setup.humans]
    given = []
    for number, seat in enumerate(setup.seats):
        if number == setup.you:
            given.append(seat.name.strip() if listed_name(seat.name) else you)
        elif not seat.is_human and any(_has_name(seat, name) for name in people):
            given.append("")
        else:
            given.append(seat.name.strip() if listed_name(seat.name) else "")
    for number, seat in enumerate(setup.seats):
        in_use = {name.casefold() for name in (*given, *taken)}
        spare = [SPARE_NAMES[number], *SPARE_NAMES]
        if isinstance(seat.player, Regular):
            spare = [name_of(seat.player)]
        free = (name for name in spare if name.casefold() not in in_use)
        given[number] = given[number] or next(free, f"{spare[0]} 2")
    pairs = zip(setup.seats, numbered(given), strict=True)
    return Setup(setup.rules, tuple(replace(seat, name=name) for seat, name in pairs))


def _has_name(seat: Seat, name: str) -> bool:
    return bool(name) and name_key(seat.name) == name_key(name)
