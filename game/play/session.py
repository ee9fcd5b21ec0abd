"""One game being played. The screen sees it through `view` and hears of it through `listen`."""

from collections.abc import Callable, Collection
from concurrent.futures import Executor
from dataclasses import replace
from random import Random

from game.engine.actions import Action, Pass
from game.engine.dealer import deal_next
from game.engine.events import Events, HandEnded
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.view import View
from game.learn.replay import Replay
from game.play.computer_seats import PendingMove
from game.play.history import History
from game.play.hot_seat import HotSeat
from game.play.rack_order import RackOrder, arranged
from game.play.series import Series
from game.storage.formats.save import SavedGame

# Called after every change. The events are empty when the change wasn't a step of the game.
Listener = Callable[[Events], None]
Keeper = Callable[[SavedGame], None]


def _forget(_: SavedGame) -> None:
    pass


class Session:
    def __init__(
        self, saved: SavedGame, executor: Executor, keep: Keeper | None, count: Keeper | None = None
    ) -> None:
        """The game is given to `keep` after every change, and to `count` as each hand ends.

        With nowhere to `keep` it, it is a practice hand.
        """
        self.practice = keep is None
        self._about = saved  # all but its history and rack orders, which are kept apart
        self._history = History(saved.history)
        self._rack_orders = dict(saved.rack_orders)
        self._executor, self._keep, self._count = executor, keep or _forget, count or _forget
        self._listeners: list[Listener] = []
        self._pending_move: PendingMove | None = None
        self._hot_seat = HotSeat()
        self._must_pass = self._is_forced_pass(self._history.now)  # asked for on every frame
        if self.started and not self.view.position.turns:
            self._owe_looks(self.setup.humans)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    @property
    def saved(self) -> SavedGame:
        """It holds every rack, so it is for the disk and not for the screen."""
        history, orders = self._history.so_far, dict(self._rack_orders)
        return replace(self._about, history=history, rack_orders=orders)

    # What the screen may know

    @property
    def setup(self) -> Setup:
        return self._about.setup

    @property
    def home(self) -> int:
        """The seat at the bottom of the table, which stays there if its player changes."""
        return (*self.setup.humans, 0)[0] if self._about.home is None else self._about.home

    def replay(self) -> Replay:
        return Replay(self.saved)

    @property
    def started(self) -> bool:
        return bool(self._history.now.hands)

    @property
    def view(self) -> View:
        """The lone human's view; between several, a spectator's until the next one uncovers."""
        return self._history.now.view(self.showing)

    @property
    def showing(self) -> int | None:
        """The seat whose tiles are face up."""
        alone = self.setup.you is not None and self.first_look_for is None
        return self.setup.you if alone else self._hot_seat.open_for

    @property
    def to_act(self) -> int | None:
        return self._to_act(self._history.now)

    @property
    def must_pass(self) -> bool:
        """Whether a human is on turn with nothing to play, which everyone is about to learn."""
        return self._must_pass and self.first_look_for is None

    @property
    def first_look_for(self) -> int | None:
        """Whose turn it is to look over their new tiles, if the game is waiting for that."""
        return self._hot_seat.first_look_for

    @property
    def can_undo(self) -> bool:
        """Whether a human has laid a tile in a hand whose racks haven't yet been turned up."""
        match = self._history.now
        return self._in_a_hand and any(map(match.hands[-1].position.laid_by, self.setup.humans))

    @property
    def can_redo(self) -> bool:
        return self._history.has_later

    @property
    def covered_for(self) -> int | None:
        """The human who is to look or to play, but whose tiles are still face down."""
        seat = self.to_act if self.first_look_for is None else self.first_look_for
        hidden = seat in self.setup.humans and seat != self.showing
        return seat if hidden and not self.must_pass else None

    @property
    def series(self) -> Series:
        """Tonight's games, this one included once it is over."""
        match, before = (
            self._history.now,
            Series(self.setup, self._about.past_games, self._about.tally),
        )
        return before.with_game(match.result, match.scores) if match.result else before

    @property
    def rack_order(self) -> RackOrder:
        view = self.view
        return (
            () if view.seat is None else arranged(view.rack, self._rack_orders.get(view.seat, ()))
        )

    # What people do

    def deal(self) -> Events:
        match = self._history.now
        match, events = deal_next(match, self._chance("deal", len(match.hands)))
        self._rack_orders.clear()
        self._history.push(match)
        self._owe_looks(self.setup.humans)
        self._changed(events)
        return events

    def act(self, action: Action) -> None:
        """Act for the seat whose tiles are showing. Raises `IllegalActionError`."""
        seat = self.showing
        assert seat is not None, "nobody's tiles are showing"
        self._advance(*self._history.now.act(seat, action))

    def uncover(self) -> None:
        if (seat := self.covered_for) is not None:
            self._hot_seat.open_for = seat
            if self.setup.you is not None:
                self._hot_seat.end_look()  # there is nobody left to hide them from
            self._notify(())

    def cover(self) -> None:
        if self._hot_seat.open_for is not None:
            self._hot_seat.open_for = None
            self._notify(())

    def end_look(self) -> None:
        self._hot_seat.end_look()
        self._notify(())

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Whoever takes over during a hand may know another rack, so the game is then assisted."""
        before, after = self.setup, replace(self.setup, seats=seats)
        self._about = replace(self._about, home=self.home, setup=after)
        if self._in_a_hand and (changed := before.players_changed_in(after)):
            self._about = replace(self._about, assisted=True)
            self._history.forget_later()
            self._owe_looks({*changed, *self._hot_seat.still_owed()})
            if after.you not in (None, before.you):  # whoever is leaving may still be looking
                self._hot_seat.owe_looks(after.humans)
        self._changed(())

    def mark_assisted(self) -> None:
        self._about = replace(self._about, assisted=True)
        self._keep(self.saved)

    def arrange(self, order: RackOrder) -> None:
        if (seat := self.showing) is not None and order != self.rack_order:
            self._rack_orders[seat] = order
            self._keep(self.saved)

    def undo(self) -> None:
        """Go back to the last time a human had something to play, if that was in this hand."""
        if self.can_undo and self._history.back(self._is_decision):
            self._about = replace(self._about, assisted=True)
            self._changed(())

    def redo(self) -> None:
        if self._history.forward(self._is_decision):
            self._changed(())

    # What happens by itself

    def ask(self, seconds: float | None = None) -> None:
        """Set the computer seat on turn thinking for at most that long, if it isn't already."""
        seat, match = self.to_act, self._history.now
        if seat is None or self._pending_move:
            return
        level = self.setup.seats[seat].player
        if level == "human":
            return
        view = match.view(seat)
        seed = self._chance("move", len(match.hands), len(view.position.turns)).getrandbits(64)
        self._pending_move = PendingMove.put(self._executor, level, view, seed, seconds)

    def step(self) -> None:
        """Make a forced pass, or the move of the computer seat that was asked."""
        action = Pass() if self.must_pass else self._pending_move and self._pending_move.answer()
        if action and (seat := self.to_act) is not None:
            self._advance(*self._history.now.act(seat, action))

    @property
    def _in_a_hand(self) -> bool:
        return self.started and self._history.now.last_result is None

    def _owe_looks(self, seats: Collection[int]) -> None:
        """In the order of play. Whoever is to act needs none: they look when they play."""
        match, humans = self._history.now, self.setup.humans
        first, *others = self.setup.rules.seats_from(self.to_act or 0)
        waiting = [*others, first] if self._is_forced_pass(match) else others
        shared = len(humans) > 1
        self._hot_seat.owe_looks(s for s in waiting if shared and s in humans and s in seats)

    def _to_act(self, match: Match) -> int | None:
        if not match.hands:
            return None
        # When the winners choose who opens, a human among them speaks for both.
        choosers = match.hands[-1].position.choosers
        speakers = sorted(choosers, key=lambda seat: seat not in self.setup.humans)
        return speakers[0] if speakers else match.turn

    def _is_forced_pass(self, match: Match) -> bool:
        seat = self._to_act(match)
        return seat in self.setup.humans and match.view(seat).legal == (Pass(),)

    def _is_decision(self, match: Match) -> bool:
        return self._to_act(match) in self.setup.humans and not self._is_forced_pass(match)

    def _chance(self, *purpose: object) -> Random:
        """Chance that depends on the game's seed alone, so a resumed game goes on as it would."""
        return Random(repr((self._about.seed, *purpose)))

    def _advance(self, match: Match, events: Events) -> None:
        self._history.push(match)
        # Before the autosave: if the program dies in between, the hand ends again and recounts.
        if any(isinstance(event, HandEnded) for event in events):
            self._count(self.saved)
        self._changed(events)

    def _changed(self, events: Events) -> None:
        if self._pending_move:  # whatever it answers is about a position that has gone
            self._pending_move.future.cancel()
            self._pending_move = None
        self._must_pass = self._is_forced_pass(self._history.now)
        self._hot_seat.close_unless_for(self.to_act)
        self._keep(self.saved)
        self._notify(events)

    def _notify(self, events: Events) -> None:
        for listener in self._listeners:
            listener(events)
