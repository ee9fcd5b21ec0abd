"""Whose tiles this screen may show, when one person has it and when several pass it round."""

from collections.abc import Collection
from concurrent.futures import Executor
from enum import Enum, auto

from game.engine.actions import Action, Pass
from game.engine.events import Dealt, Events
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.play.computer_seats import ComputerPlayer
from game.play.pace import Pace
from game.play.seat_player import PersonAtScreen, SeatPlayer
from game.play.series import Series
from game.play.session import Listener, Session
from game.storage.formats.preferences import Preferences


class Waiting(Enum):
    """What has to happen next for the game to go on."""

    UNCOVER = auto()  # a person must ask for their tiles
    END_OF_LOOK = auto()  # a person is looking over their new tiles
    CHOICE_OF_OPENER = auto()
    TILE = auto()
    PASS = auto()  # a person has nothing to play
    COMPUTER = auto()
    NEXT_HAND = auto()
    NOTHING = auto()  # the game is won


class HotSeat:
    """A session as this screen may see and play it. It is all that the window is given.

    Nothing here takes a seat, so the window can't ask for somebody else's tiles. A lone person's
    rack always shows. Between several people, a rack shows only from when its owner asks for it
    until their turn is over, and each is owed a first look after a deal.
    """

    def __init__(self, session: Session, executor: Executor) -> None:
        self._session, self._executor = session, executor
        self._pace = Pace(session, self._player_at)
        self._listeners: list[Listener] = []
        self._uncovered: int | None = None
        self._owed_a_look: list[int] = []
        self._setup = session.setup  # to notice a change of players by
        session.listen(self._follow)
        if session.started and not session.view(None).position.turns:
            self._owe_looks(self.setup.humans)
        self._waiting_for = self._work_out_waiting_for()  # asked for many times a frame

    def listen(self, listener: Listener) -> None:
        """The listener also hears of racks being covered and uncovered."""
        self._listeners.append(listener)

    # What the screen may know

    @property
    def showing(self) -> int | None:
        """The seat whose tiles are face up."""
        if self.setup.you is not None and self.first_look_for is None:
            return self.setup.you
        return self._uncovered

    @property
    def view(self) -> View:
        return self._session.view(self.showing)

    @property
    def rack_order(self) -> RackOrder:
        return () if self.showing is None else self._session.rack_order(self.showing)

    @property
    def first_look_for(self) -> int | None:
        """The next person owed a first look at their tiles. The game waits for them."""
        return self._owed_a_look[0] if self._owed_a_look else None

    @property
    def covered_for(self) -> int | None:
        """The person who is to look or to play, but whose tiles are still face down."""
        seat = self._awaited_seat
        if seat in self.setup.humans and seat != self.showing and not self._person_must_pass:
            return seat
        return None

    @property
    def waiting_for(self) -> Waiting:
        return self._waiting_for

    @property
    def to_act(self) -> int | None:
        return self._session.to_act

    @property
    def setup(self) -> Setup:
        return self._session.setup

    @property
    def home(self) -> int:
        return self._session.home

    @property
    def series_before(self) -> Series:
        return self._session.series_before

    @property
    def series(self) -> Series:
        return self._session.series

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    @property
    def worker_failed(self) -> bool:
        """Whether the computer's last move could not be worked out in the background."""
        return self._pace.worker_failed

    # Passing the screen round

    def uncover(self) -> None:
        if (seat := self.covered_for) is None:
            return
        self._uncovered = seat
        if self.setup.you is not None:  # there is nobody left to hide them from
            self._owed_a_look, self._uncovered = [], None
        self._notify()

    def cover(self) -> None:
        if self._uncovered is not None:
            self._uncovered = None
            self._notify()

    def end_look(self) -> None:
        if self.waiting_for is Waiting.END_OF_LOOK:
            self._owed_a_look, self._uncovered = self._owed_a_look[1:], None
            self._notify()

    # Playing

    def act(self, action: Action) -> None:
        """Act for the seat whose tiles are showing. Raises `IllegalActionError`."""
        assert self.showing is not None, "nobody's tiles are showing"
        self._session.act(self.showing, action)

    def knock(self) -> None:
        """Make a person's forced pass, which needs no tiles to show."""
        if self.waiting_for is Waiting.PASS and self.to_act is not None:
            self._session.act(self.to_act, Pass())

    def arrange(self, order: RackOrder) -> None:
        if self.showing is not None:
            self._session.arrange(self.showing, order)

    def next_hand(self) -> None:
        self._session.deal()

    def undo(self) -> None:
        self._session.undo()

    def redo(self) -> None:
        self._session.redo()

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self._session.reseat(seats)

    def mark_assisted(self) -> None:
        self._session.mark_assisted()

    def update(self, preferences: Preferences, still_for: float) -> None:
        """Make whatever move is due once the table has been still for that many seconds."""
        self._pace.update(preferences, still_for if self.first_look_for is None else 0)

    @property
    def _awaited_seat(self) -> int | None:
        return self.to_act if self.first_look_for is None else self.first_look_for

    @property
    def _person_must_pass(self) -> bool:
        """It says something of a hidden rack, but only what everyone is about to learn."""
        persons_turn = self.first_look_for is None and self.to_act in self.setup.humans
        return persons_turn and self._session.must_pass

    def _work_out_waiting_for(self) -> Waiting:
        if not self._session.started:
            return Waiting.NEXT_HAND
        view = self.view
        if view.result:
            return Waiting.NOTHING if view.game_result else Waiting.NEXT_HAND
        if self.covered_for is not None:
            return Waiting.UNCOVER
        if self.first_look_for is not None:
            return Waiting.END_OF_LOOK
        if self.to_act not in self.setup.humans:
            return Waiting.COMPUTER
        if self._person_must_pass:
            return Waiting.PASS
        return Waiting.CHOICE_OF_OPENER if view.position.choosers else Waiting.TILE

    def _player_at(self, seat: int) -> SeatPlayer:
        player = self.setup.seats[seat].player
        return PersonAtScreen() if player == HUMAN else ComputerPlayer(player, self._executor)

    def _follow(self, events: Events) -> None:
        before, self._setup = self._setup, self.setup
        if any(isinstance(event, Dealt) for event in events):
            self._owe_looks(self.setup.humans)
        elif self._session.in_a_hand and (changed := before.players_changed_in(self.setup)):
            self._owe_looks({*changed, *self._owed_a_look})
            if self.setup.you not in (None, before.you):  # whoever is leaving may still be looking
                self._owed_a_look = list(self.setup.humans)
        if self._uncovered != self._awaited_seat:
            self._uncovered = None
        self._notify(events)

    def _owe_looks(self, seats: Collection[int]) -> None:
        """In the order of play. Whoever is to play needs none: they look when they play."""
        people = self.setup.humans
        first, *order = self.setup.rules.seats_from(self.to_act or 0)
        if self._session.must_pass:
            order.append(first)
        owed = [seat for seat in order if seat in people and seat in seats]
        self._owed_a_look = owed if len(people) > 1 else []
        self._uncovered = None

    def _notify(self, events: Events = ()) -> None:
        self._waiting_for = self._work_out_waiting_for()
        for listener in self._listeners:
            listener(events)
