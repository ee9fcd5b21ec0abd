"""The referee of one game in progress."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from game.engine.actions import Action, Pass, Play
from game.engine.dealer import deal_next
from game.engine.events import Events
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.play.history import History
from game.play.rack_order import arranged
from game.play.seat_changes import gives_an_advantage
from game.play.series import Series, finished_game
from game.storage.formats.help import Help, HelpKind
from game.storage.formats.save import SavedGame
from game.storage.formats.seating import EarlierSeats, Seating

# Called after every change. There are no events if the change was not a deal or an action.
Listener = Callable[[Events], None]
# Writes the game as it will be after those events, and calls back once that has worked or failed.
Keeper = Callable[[SavedGame, Events, Callable[[], None]], None]


class Conditions(NamedTuple):
    """How a game that is played for something differs from free play."""

    allows_aids: bool = True  # hints, undo, and changing the players
    fixed_deals: Callable[[Match], tuple[Match, Events]] | None = None  # deals the next hand
    fixed_seed: str = ""  # for the computer's choices, in place of the game's own


FREE_PLAY = Conditions()


class _Step(NamedTuple):
    """A game after a deal, an action, an undo or a redo."""

    details: SavedGame
    history: History[Match]


def _progress_of(match: Match) -> tuple[int, int]:
    return len(match.hands), len(match.hands[-1].position.turns) if match.hands else 0


def _keep_nowhere(_saved: SavedGame, _events: Events, then: Callable[[], None]) -> None:
    then()


class Session:
    """A game's history, the actions that add to it, and the listeners that follow it.

    A deal, an action, an undo or a redo takes effect only once the keeper has written it, so
    nobody sees a move that a kill could lose. Another that comes meanwhile is ignored, since it
    was chosen for a position that has gone. Other changes take effect at once.

    It holds every rack and will show any seat's view, so the screen gets a `HotSeat` instead.
    """

    def __init__(
        self, saved: SavedGame, keeper: Keeper = _keep_nowhere, conditions: Conditions = FREE_PLAY
    ) -> None:
        self._conditions = conditions
        self._details = saved  # `_history` is more recent than the history in here
        self._history = History(saved.history)
        self._keeper = keeper
        self._next: _Step | None = None  # while it is being written
        self._listeners: list[Listener] = []
        self._views: dict[int | None, View] = {}  # asked for on every frame

    def listen(self, listener: Listener) -> None:
        """Add a listener, which is called after those that were added before it."""
        self._listeners.append(listener)

    # The state of the game

    def view(self, seat: int | None) -> View:
        """Return what that seat may know, or with None a spectator."""
        if seat not in self._views:
            self._views[seat] = self._history.now.view(seat)
        return self._views[seat]

    @property
    def saved(self) -> SavedGame:
        return replace(self._details, history=self._history.so_far)

    @property
    def is_saving(self) -> bool:
        """Whether a move has been made that can't be seen yet."""
        return self._next is not None

    @property
    def setup(self) -> Setup:
        return self._details.setup

    @property
    def seating(self) -> Seating:
        return self._details.seating

    @property
    def allows_aids(self) -> bool:
        return self._conditions.allows_aids

    @property
    def is_over(self) -> bool:
        return self.saved.is_over

    @property
    def home(self) -> int:
        """The seat at the bottom of the table, which stays there if its player changes."""
        if self._details.home is not None:
            return self._details.home
        return min(self.setup.humans, default=0)

    @property
    def started(self) -> bool:
        return bool(self._history.now.hands)

    @property
    def in_a_hand(self) -> bool:
        return self.started and self._history.now.last_result is None

    @property
    def to_act(self) -> int | None:
        """The seat that is to move or to choose the opener, if any is."""
        return self._to_act_in(self._history.now)

    @property
    def must_pass(self) -> bool:
        """Whether the seat to act has nothing to play."""
        return self.to_act is not None and self.view(self.to_act).legal == (Pass(),)

    @property
    def can_undo(self) -> bool:
        """Whether a person has laid a tile in a hand whose racks haven't yet been turned up."""
        if not self.allows_aids:
            return False
        return self.in_a_hand and any(map(self.view(None).position.laid_by, self.setup.humans))

    @property
    def can_redo(self) -> bool:
        return self._history.has_later

    @property
    def series_before(self) -> Series:
        """Tonight's games before this one."""
        details = self._details
        return Series(self.setup, details.past_games, details.tally, details.night)

    @property
    def series(self) -> Series:
        """Tonight's games, with this one once it is won."""
        game = self._history.now.result and finished_game(self.saved)
        return self.series_before.with_game(game) if game else self.series_before

    @property
    def move_seed(self) -> int:
        """The seed for a computer's choice at this point of the game."""
        turns = len(self.view(None).position.turns)
        return self._random("move", len(self._history.now.hands), turns).getrandbits(64)

    def rack_order(self, seat: int) -> RackOrder:
        return arranged(self.view(seat).rack, self._details.rack_orders.get(seat, ()))

    # Changes

    def deal(self) -> Events:
        match = self._history.now
        if self._conditions.fixed_deals is None:
            match, events = deal_next(match, self._random("deal", len(match.hands)))
        elif self.is_over:
            return ()
        else:
            match, events = self._conditions.fixed_deals(match)
        self._step(self._history_with(match), events, rack_orders={})
        return events

    def act(self, seat: int, action: Action) -> None:
        """Take a seat's action. If it raises `IllegalActionError`, nothing has changed."""
        match, events = self._history.now.act(seat, action)
        seating = self.seating.rewound_to(*_progress_of(self._history.now))
        self._step(self._history_with(match), events, earlier_seats=seating.earlier)

    def undo(self) -> None:
        """Go back to the last time a person had something to play, if that was in this hand."""
        history = self._history.copy()
        if self.can_undo and history.back(self._is_persons_decision):
            self._step(history, **self._helped(HelpKind.TAKE_BACK))

    def redo(self) -> None:
        history = self._history.copy()
        if history.forward(self._is_persons_decision):
            self._step(history)

    def reseat(self, seats: tuple[Seat, ...], *, is_help: bool = True) -> None:
        """Change the names and players. What has been played stays with those who played it.

        A change that gives an advantage in a hand marks the game, unless it `is_help` to nobody.
        """
        if not self.allows_aids:
            return
        before, after = self.setup, replace(self.setup, seats=seats)
        changes: dict[str, Any] = {"home": self.home, "setup": after}
        if before.players_changed_in(after):
            latest = self._latest
            earlier = EarlierSeats(*_progress_of(latest.match), before)
            changes["earlier_seats"] = (*latest.earlier_seats, earlier)
            self._history.forget_later()
            if self._next:
                self._next.history.forget_later()
            hand = len(self._history.now.hands)
            if is_help and self.in_a_hand and gives_an_advantage(self.seating, hand, after):
                changes |= self._helped(HelpKind.OTHER)
        self._amend(**changes)

    def relabel(self, how: Callable[[SavedGame], SavedGame]) -> None:
        """Follow a change to what the same people are called."""
        latest = self._latest
        if (now := how(latest)) != latest:
            self._amend(setup=now.setup, earlier_seats=now.earlier_seats, past_games=now.past_games)

    def mark_assisted(self, stopped: Play | None = None) -> None:
        """Note a hint or, with the move that it `stopped`, that the tutor has spoken."""
        if stopped:
            self._amend(**self._helped(HelpKind.TAKE_BACK, stopped))
        else:
            self._amend(**self._helped(HelpKind.HINT))

    def arrange(self, seat: int, order: RackOrder) -> None:
        if order != self.rack_order(seat):
            self._amend(rack_orders={**self._details.rack_orders, seat: order})

    def _helped(self, kind: HelpKind, *unplayed: Play) -> dict[str, Any]:
        """Return the details of the game once it has had that help, in the present position."""
        view, given = self.view(None), self.saved.all_help
        moves = (*(turn.move for turn in view.position.turns), *unplayed)
        new = Help(kind, view.hand_number, view.position.opener, moves)
        return {"assisted": True, "help": given if new in given else (*given, new)}

    def _history_with(self, match: Match) -> History[Match]:
        history = self._history.copy()
        history.push(match)
        return history

    def _step(self, history: History[Match], events: Events = (), **details: Any) -> None:
        if not self._next:
            self._next = _Step(replace(self._details, **details), history)
            self._keeper(self._latest, events, partial(self._show_next, events))

    def _show_next(self, events: Events) -> None:
        assert self._next is not None, "no step was being written"
        (self._details, self._history), self._next = self._next, None
        self._changed(events)

    def _amend(self, **details: Any) -> None:
        self._details = replace(self._details, **details)
        if self._next:
            self._next = self._next._replace(details=replace(self._next.details, **details))
        self._keeper(self._latest, (), lambda: None)
        self._changed()

    @property
    def _latest(self) -> SavedGame:
        details, history = self._next or (self._details, self._history)
        return replace(details, history=history.so_far)

    def _to_act_in(self, match: Match) -> int | None:
        if not match.hands:
            return None
        if choosers := match.hands[-1].position.choosers:
            # When the winners choose who opens, a person among them speaks for both.
            return next((seat for seat in choosers if seat in self.setup.humans), choosers[0])
        return match.turn

    def _is_persons_decision(self, match: Match) -> bool:
        seat = self._to_act_in(match)
        return seat in self.setup.humans and match.view(seat).legal != (Pass(),)

    def _random(self, *purpose: object) -> Random:
        # It depends on the seed alone, so a resumed game goes on as it would have.
        return Random(repr((self._conditions.fixed_seed or self._details.seed, *purpose)))

    def _changed(self, events: Events = ()) -> None:
        self._views.clear()
        for listener in self._listeners:
            listener(events)
