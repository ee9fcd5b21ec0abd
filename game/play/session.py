"""The referee of one game in progress."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.engine.actions import Action, Pass
from game.engine.dealer import deal_next
from game.engine.events import Events
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.play.history import History
from game.play.rack_order import arranged
from game.play.series import Series
from game.storage.formats.save import SavedGame

# Called after every change. There are no events if the change was not a deal or an action.
Listener = Callable[[Events], None]


class Session:
    """A game's history, the actions that add to it, and the listeners that follow it.

    It holds every rack and will show any seat's view, so the screen gets a `HotSeat` instead.
    """

    def __init__(self, saved: SavedGame) -> None:
        self._details = saved  # `_history` is more recent than the history in here
        self._history = History(saved.history)
        self._listeners: list[Listener] = []
        self._views: dict[int | None, View] = {}  # asked for on every frame

    def listen(self, listener: Listener) -> None:
        """Listeners are called in the order in which they were added."""
        self._listeners.append(listener)

    # The state of the game

    def view(self, seat: int | None) -> View:
        """What that seat may know, or with None a spectator."""
        if seat not in self._views:
            self._views[seat] = self._history.now.view(seat)
        return self._views[seat]

    @property
    def saved(self) -> SavedGame:
        return replace(self._details, history=self._history.so_far)

    @property
    def setup(self) -> Setup:
        return self._details.setup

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
        return self.in_a_hand and any(map(self.view(None).position.laid_by, self.setup.humans))

    @property
    def can_redo(self) -> bool:
        return self._history.has_later

    @property
    def series_before(self) -> Series:
        """Tonight's games before this one."""
        return Series(self.setup, self._details.past_games, self._details.tally)

    @property
    def series(self) -> Series:
        """Tonight's games, with this one once it is won."""
        match = self._history.now
        if match.result is None:
            return self.series_before
        return self.series_before.with_game(match.result, match.scores)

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
        match, events = deal_next(match, self._random("deal", len(match.hands)))
        self._details = replace(self._details, rack_orders={})
        self._history.push(match)
        self._changed(events)
        return events

    def act(self, seat: int, action: Action) -> None:
        """Raises `IllegalActionError`, and then nothing has changed."""
        match, events = self._history.now.act(seat, action)
        self._history.push(match)
        self._changed(events)

    def undo(self) -> None:
        """Go back to the last time a person had something to play, if that was in this hand."""
        if self.can_undo and self._history.back(self._is_persons_decision):
            self.mark_assisted()

    def redo(self) -> None:
        if self._history.forward(self._is_persons_decision):
            self._changed()

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Change the names and players. Whoever takes over in mid-hand may know another rack."""
        before, after = self.setup, replace(self.setup, seats=seats)
        self._details = replace(self._details, home=self.home, setup=after)
        if self.in_a_hand and before.players_changed_in(after):
            self._details = replace(self._details, assisted=True)
            self._history.forget_later()
        self._changed()

    def mark_assisted(self) -> None:
        self._details = replace(self._details, assisted=True)
        self._changed()

    def arrange(self, seat: int, order: RackOrder) -> None:
        if order != self.rack_order(seat):
            orders = {**self._details.rack_orders, seat: order}
            self._details = replace(self._details, rack_orders=orders)
            self._changed()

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
        """It depends on the game's seed alone, so a resumed game goes on as it would have."""
        return Random(repr((self._details.seed, *purpose)))

    def _changed(self, events: Events = ()) -> None:
        self._views.clear()
        for listener in self._listeners:
            listener(events)
