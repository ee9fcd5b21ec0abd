"""People leaving and joining a game of the night while it is being played."""

from dataclasses import replace

from game.ai.levels import default_level
from game.engine.setup import Setup
from game.people.roster import Person
from game.play.seat_changes import knows_another_rack
from game.play.session import Session


class OpenTable:
    """The seats of the night's game that is on the screen.

    Nobody's game counts as helped because somebody else had to go, or has just arrived.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def setup(self) -> Setup:
        return self._session.setup

    def get_up(self, person: str) -> None:
        """Have the computer play on for someone, if they have a seat."""
        for number in self.setup.humans:
            if (seat := self.setup.seats[number]).person == person:
                stand_in = replace(seat, player=default_level(self.setup.rules.game))
                self._session.reseat(self.setup.with_seat(number, stand_in).seats, is_help=False)

    def seat_for(self, person: str) -> int | None:
        """Return a computer's seat that someone may take: their own, or else a leaver's first."""
        session, seats = self._session, self.setup.seats
        if person in self.setup.people:
            return None
        free = [number for number, seat in enumerate(seats) if not seat.is_human]
        if session.in_a_hand:
            hand = session.view(None).hand_number
            free = [n for n in free if not knows_another_rack(session.seating, hand, person, n)]
        free.sort(key=lambda number: (seats[number].person != person, not seats[number].person))
        return next(iter(free), None)

    def sit_down(self, person: Person) -> bool:
        """Give someone a computer's seat. Return False if there is none for them."""
        if (number := self.seat_for(person.id)) is not None:
            self._session.reseat(self.setup.with_seat(number, person.seat).seats, is_help=False)
        return number is not None
