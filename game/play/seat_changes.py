"""What a change of players in the middle of a hand lets somebody know."""

from game.engine.setup import Setup
from game.storage.formats.seating import Seating


def knows_another_rack(seating: Seating, hand: int, person: str, seat: int) -> bool:
    """Return whether that person has had any other seat during that hand."""
    tables = (seating.now, *(each.setup for each in seating.changes_in(hand)))
    others = (each for table in tables for n, each in enumerate(table.seats) if n != seat)
    return any(each.person == person for each in others)


def gives_an_advantage(seating: Seating, hand: int, after: Setup) -> bool:
    """Return whether the computer takes or leaves a seat, or a player knows another rack."""
    return any(
        after.seats[seat].player != seating.now.seats[seat].player
        or knows_another_rack(seating, hand, after.seats[seat].person, seat)
        for seat in seating.now.players_changed_in(after)
    )
