"""Whose tiles this screen may show, when one person has it and when several pass it round."""

from concurrent.futures import Executor
from enum import Enum, auto

from game.engine.actions import Action, Pass, Play
from game.engine.events import Events
from game.engine.position import Position
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.play.computer_seats import ComputerPlayer, salida_wishes
from game.play.pace import Pace
from game.play.seat_player import PersonAtScreen, SeatPlayer, only_play
from game.play.series import Series
from game.play.session import Listener, Session
from game.storage.formats.preferences import Preferences
from game.storage.formats.seating import Seating


class Waiting(Enum):
    """What has to happen next for the game to go on."""

    UNCOVER = auto()  # a person must ask for their tiles
    END_OF_LOOK = auto()  # a person is looking at their tiles out of turn
    CHOICE_OF_OPENER = auto()
    TILE = auto()
    PASS = auto()  # a person has nothing to play
    ONLY_PLAY = auto()  # a person's one legal move is about to be made for them
    PHONE = auto()  # a person is to move on their phone
    COMPUTER = auto()
    NEXT_HAND = auto()
    NOTHING = auto()  # the game is over


class HotSeat:
    """A session as this screen may see and play it. It is all that the window is given.

    A lone person's rack always shows. Between several people, one rack shows at a time, from when
    its owner asks for it until they play or cover it. When the others are all on phones, the one
    rack here shows until its owner covers it. No other seat's tiles can be asked for.
    """

    def __init__(self, session: Session, executor: Executor) -> None:
        self._session, self._executor = session, executor
        self._pace = Pace(session, self._player_at)
        self._listeners: list[Listener] = []
        self._uncovered: int | None = None
        self._on_phones: frozenset[int] = frozenset()
        self._lone_rack_covered = False
        self._lays_only_plays = False
        self._people_before = self._people_here  # to notice a change of players by
        self._left_alone = False  # the others have just gone, and may still be looking
        people = self.at_screen
        self._home = people[0] if people and session.home not in people else session.home
        session.listen(self._follow)
        self._position = self._position_now()
        self._waiting_for = self._work_out_waiting_for()  # asked for many times a frame

    def listen(self, listener: Listener) -> None:
        """Add a listener to the game, which also hears of racks being covered and uncovered."""
        self._listeners.append(listener)

    # What the screen may know

    @property
    def at_screen(self) -> tuple[int, ...]:
        """The seats of the people who play at this screen."""
        people, away = self.setup.humans, self._on_phones
        return tuple(seat for seat in people if seat not in away) if away else people

    @property
    def is_shared(self) -> bool:
        """Whether racks stay covered until they are asked for."""
        return len(self.at_screen) > 1 or self._left_alone

    @property
    def can_cover(self) -> bool:
        """Whether anyone but a rack's owner may be watching this screen."""
        return self.is_shared or self._lone_rack_covered or bool(self._on_phones)

    @property
    def showing(self) -> int | None:
        """The seat whose tiles are face up."""
        if self.is_shared:
            return self._uncovered
        return None if self._lone_rack_covered else next(iter(self.at_screen), None)

    @property
    def view(self) -> View:
        return self._session.view(self.showing)

    @property
    def rack_order(self) -> RackOrder:
        return () if self.showing is None else self._session.rack_order(self.showing)

    @property
    def looking(self) -> int | None:
        """The person whose tiles show out of turn. The game waits for them."""
        return None if self._uncovered == self.to_act else self._uncovered

    @property
    def covered_for(self) -> int | None:
        """The person whom the game is waiting for, while every rack is face down."""
        if self.showing is not None or not self._session.in_a_hand:
            return None
        if self._left_alone:
            return self.at_screen[0]
        needs_no_tiles = self._person_must_pass or self._only_play_is_laid
        return self.to_act if self.to_act in self.at_screen and not needs_no_tiles else None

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
        """The seat at the bottom of the table. It changes only to a person who is left alone."""
        return self._home

    @property
    def seating(self) -> Seating:
        return self._session.seating

    @property
    def allows_aids(self) -> bool:
        return self._session.allows_aids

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

    @property
    def salida_wishes(self) -> dict[int, bool]:
        return salida_wishes(self._session)

    # Passing the screen round

    def uncover(self, seat: int) -> None:
        """Show the tiles of someone at this screen, in or out of turn, if no rack is showing."""
        if seat not in self.at_screen or self.showing is not None or not self._session.in_a_hand:
            return
        self._left_alone = self._lone_rack_covered = False
        self._uncovered = seat if self.is_shared else None
        self._notify()

    def cover(self) -> None:
        if self._uncovered is not None:
            self._uncovered = None
            self._notify()
        elif self.can_cover and self.showing is not None:
            self._lone_rack_covered = True
            self._notify()

    def set_phones(self, seats: frozenset[int]) -> None:
        """Keep these seats' tiles off this screen. A change of them covers every rack."""
        if seats == self._on_phones:
            return
        self._on_phones = seats
        if (people := self._people_here) != self._people_before:
            self._people_before, self._uncovered, self._left_alone = people, None, False
            self._lone_rack_covered = len(people) == 1 and len(self.setup.humans) > 1
        self._notify()

    # Playing

    def act(self, action: Action) -> None:
        """Act for the seat whose tiles are showing. Raises `IllegalActionError`."""
        assert self.showing is not None, "nobody's tiles are showing"
        self._session.act(self.showing, action)

    def act_as_in(self, view: View, action: Action) -> None:
        """Act for someone here whose rack has been covered since, if nothing else has changed."""
        if (
            view.seat is not None
            and view.seat in self.at_screen
            and self._session.view(view.seat) == view
        ):
            self._session.act(view.seat, action)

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

    def mark_assisted(self, stopped: Play | None = None) -> None:
        self._session.mark_assisted(stopped)

    def update(self, preferences: Preferences, still_for: float) -> None:
        """Make whatever move is due once the table has been still for that many seconds."""
        if (lays := preferences.only_play == "automatic") != self._lays_only_plays:
            self._lays_only_plays = lays
            self._notify()
        by_itself = self.waiting_for in (Waiting.COMPUTER, Waiting.PASS, Waiting.ONLY_PLAY)
        self._pace.update(preferences, still_for if by_itself else 0)

    # These two say something of a hidden rack, but only what everyone is about to learn.

    @property
    def _person_must_pass(self) -> bool:
        return self.to_act in self.setup.humans and self._session.must_pass

    @property
    def _only_play_is_laid(self) -> bool:
        if not self._lays_only_plays or not self.is_shared or self.to_act not in self.at_screen:
            return False
        return self.showing is None and only_play(self._session.view(self.to_act)) is not None

    def _work_out_waiting_for(self) -> Waiting:
        if not self._session.started:
            return Waiting.NEXT_HAND
        view = self.view
        if view.result:
            return Waiting.NOTHING if self._session.is_over else Waiting.NEXT_HAND
        if self.covered_for is not None:
            return Waiting.UNCOVER
        if self.looking is not None:
            return Waiting.END_OF_LOOK
        if self.to_act not in self.setup.humans:
            return Waiting.COMPUTER
        if self._person_must_pass:
            return Waiting.PASS
        if self.to_act in self._on_phones:
            return Waiting.PHONE
        if self._only_play_is_laid:
            return Waiting.ONLY_PLAY
        return Waiting.CHOICE_OF_OPENER if view.position.choosers else Waiting.TILE

    def _player_at(self, seat: int) -> SeatPlayer:
        player = self.setup.seats[seat].player
        return PersonAtScreen() if player == HUMAN else ComputerPlayer(player, self._executor)

    def _position_now(self) -> Position | None:
        return self._session.view(None).position if self._session.started else None

    def _follow(self, events: Events) -> None:
        people, position = self._people_here, self._position_now()
        if people != self._people_before:
            self._left_alone = len(people) == 1 and self._session.in_a_hand
            self._uncovered, self._lone_rack_covered = None, False
        elif position != self._position and not self._still_to_play:
            self._uncovered = None
        self._people_before, self._position = people, position
        self._notify(events)

    @property
    def _people_here(self) -> dict[int, str]:
        return {seat: self.setup.seats[seat].person for seat in self.at_screen}

    @property
    def _still_to_play(self) -> bool:
        """Whether the turn has stayed with the person looking, as when they choose to open."""
        return self._session.in_a_hand and self._uncovered == self.to_act

    def _notify(self, events: Events = ()) -> None:
        if len(self.at_screen) == 1:
            self._home = self.at_screen[0]
        self._waiting_for = self._work_out_waiting_for()
        for listener in self._listeners:
            listener(events)
