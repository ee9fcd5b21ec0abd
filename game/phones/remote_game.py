"""A game as phones play it: numbered views out, and requests in."""

from collections.abc import Collection, Iterator
from itertools import count

from game.engine.actions import ChooseOpener
from game.engine.refusals import IllegalActionError
from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.phones.looks import Looks, TableLooks, words_for
from game.phones.pairings import digest_of, occasion_of_night
from game.phones.reports import Message
from game.phones.requests import Act, Arrange, GameRequest, NextHand, Sort
from game.play.rack_order import next_sort, tiles_of
from game.play.seat_changes import knows_another_rack
from game.play.session import Listener, Session


class RemoteGame:
    """A session for phones. A move names the view that it answers, and counts only if that stands.

    The number goes up with the public position, so sorting a rack makes nobody's move stale.
    """

    def __init__(self, session: Session, numbers: Iterator[int] | None = None) -> None:
        """Take the `numbers` that the games of a night share, so that none is used twice."""
        self._session, self._numbers = session, numbers or count(1)
        self._number = 0
        self._numbered: tuple[View, Setup] | None = None
        night = session.series_before.night
        self.is_in_a_night = night is not None
        # What its phones are remembered under. The seed itself would give away every deal.
        self.identity = (
            occasion_of_night(night.night_id) if night else digest_of(session.saved.seed)
        )
        self.looks = TableLooks()

    def listen(self, listener: Listener) -> None:
        self._session.listen(listener)

    @property
    def setup(self) -> Setup:
        return self._session.setup

    @property
    def people(self) -> dict[str, int]:
        """The seat of each person, by their id."""
        return {self.setup.seats[seat].person: seat for seat in self.setup.humans}

    @property
    def people_who_know_another_rack(self) -> list[str]:
        session = self._session
        if not session.in_a_hand:
            return []
        seating, hand, seats = session.seating, session.view(None).hand_number, self.people.items()
        return [who for who, seat in seats if knows_another_rack(seating, hand, who, seat)]

    def view_for(
        self, seat: int | None, looks: Looks, *, paused: bool, away: Collection[int] = ()
    ) -> Message:
        """Return what a seat's phone shows, or with None that of someone who has no seat."""
        from game.phones.seat_view import SeatView  # Home needn't wait for the table's layout

        session = self._session
        order = () if seat is None else session.rack_order(seat)
        message = SeatView(session.view(seat), self.setup, order, looks).message(away)
        message |= {"type": "view", "number": self._current_number(), "colours": self.looks.colours}
        if session.is_over:  # a deal of the day ends with nobody at the target
            message["buttons"] = []
        if paused and session.to_act not in (None, *self.setup.humans):
            message["status"] = words_for(looks.language, self.setup, seat)("phone.paused")
        return message

    def saying(self, seat: int, word: str, language: str) -> Message:
        words = words_for(language, self.setup, None)
        text = words("phones.said", seat=seat, said=words(f"word.{word}.said"))
        return {"type": "said", "text": text, "word": word}

    def carry_out(self, seat: int, request: GameRequest, language: str) -> str | None:
        """Carry out a request, or change nothing and return the reason in words."""
        session, words = self._session, words_for(language, self.setup, seat)
        if isinstance(request, Act | NextHand) and request.view != self._current_number():
            # Whoever else pressed Next hand has done what this player wanted.
            return words("phone.stale") if isinstance(request, Act) else None
        try:
            match request:
                case Act(_, ChooseOpener(opener)) if opener not in range(self.setup.rules.seats):
                    return words("phone.stale")
                case Act(_, action):
                    session.act(seat, action)
                case NextHand():
                    session.deal()
                case Arrange(order) if self._is_whole_rack(seat, order):
                    session.arrange(seat, order)
                case Arrange():
                    return words("phone.stale")
                case Sort():
                    session.arrange(seat, next_sort(session.rack_order(seat)))
        except IllegalActionError as error:
            return words.sentence(words.refusal(error.refusal))
        return None

    def _is_whole_rack(self, seat: int, order: RackOrder) -> bool:
        return sorted(tiles_of(order)) == sorted(self._session.view(seat).rack)

    def _current_number(self) -> int:
        now = (self._session.view(None), self.setup)
        if now != self._numbered:
            self._numbered, self._number = now, next(self._numbers)
        return self._number
