"""One game being played. The screen sees it through `view` and hears of it through `listen`."""

from collections.abc import Callable
from concurrent.futures import Executor
from random import Random

from game.engine.actions import Action, Pass
from game.engine.dealer import deal_next
from game.engine.events import Events
from game.engine.match import Match
from game.engine.view import View
from game.play.computers import Question
from game.play.history import History
from game.play.racks import RackOrder, arranged
from game.storage.savefile import SavedGame

# Called after every change. The events are empty when the change wasn't a step of the game.
Listener = Callable[[Events], None]


class Session:
    def __init__(self, saved: SavedGame, executor: Executor, keep: Callable[[SavedGame], None]):
        self.setup = saved.setup
        self._game_id, self._seed = saved.game_id, saved.seed
        self._tally = saved.tally or (0,) * len(saved.setup.rules.sides)
        self._history = History(saved.history)
        self._assisted = saved.assisted
        self._rack_orders = dict(saved.rack_orders)
        self._executor, self._keep = executor, keep
        self._listeners: list[Listener] = []
        self._question: Question | None = None
        self._uncovered: int | None = None
        self._must_pass = self._is_forced_pass(self._history.now)  # asked for on every frame

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    # What the screen may know

    @property
    def started(self) -> bool:
        return bool(self._history.now.hands)

    @property
    def view(self) -> View:
        """The lone human's view; between several, a spectator's until the next one uncovers."""
        you = self.setup.you
        return self._history.now.view(self._uncovered if you is None else you)

    @property
    def to_act(self) -> int | None:
        return self._to_act(self._history.now)

    @property
    def must_pass(self) -> bool:
        """Whether a human is on turn with nothing to play, which everyone is about to learn."""
        return self._must_pass

    @property
    def can_undo(self) -> bool:
        """Whether a human has laid a tile in a hand whose racks haven't yet been turned up."""
        match = self._history.now
        if not match.hands or match.last_result:
            return False
        return any(map(match.hands[-1].position.laid_by, self.setup.humans))

    @property
    def can_redo(self) -> bool:
        return self._history.has_later

    @property
    def covered_for(self) -> int | None:
        """The human whose turn it is but whose tiles are still face down."""
        seat = self.to_act
        hidden = seat in self.setup.humans and seat not in (self.setup.you, self._uncovered)
        return seat if hidden and not self.must_pass else None

    @property
    def tally(self) -> tuple[int, ...]:
        """Games won this evening by each side, this one included once it is over."""
        result = self._history.now.result
        return tuple(
            games + (result.games if result and result.side == side else 0)
            for side, games in enumerate(self._tally)
        )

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
        self._advance(match, events)
        return events

    def act(self, action: Action) -> None:
        """Act for the seat whose tiles are showing. Raises `IllegalActionError`."""
        seat = self.view.seat
        assert seat is not None, "nobody's tiles are showing"
        self._advance(*self._history.now.act(seat, action))

    def uncover(self) -> None:
        if (seat := self.covered_for) is not None:
            self._uncovered = seat
            self._notify(())

    def cover(self) -> None:
        if self._uncovered is not None:
            self._uncovered = None
            self._notify(())

    def arrange(self, order: RackOrder) -> None:
        if (seat := self.view.seat) is not None and order != self.rack_order:
            self._rack_orders[seat] = order
            self._save()

    def undo(self) -> None:
        """Go back to the last time a human had something to play, if that was in this hand."""
        if self.can_undo and self._history.back(self._is_decision):
            self._assisted = True
            self._changed(())

    def redo(self) -> None:
        if self._history.forward(self._is_decision):
            self._changed(())

    # What happens by itself

    def ask(self, seconds: float | None = None) -> None:
        """Set the computer seat on turn thinking for at most that long, if it isn't already."""
        seat, match = self.to_act, self._history.now
        if seat is None or seat in self.setup.humans or self._question:
            return
        view = match.view(seat)
        seed = self._chance("move", len(match.hands), len(view.position.turns)).getrandbits(64)
        level = self.setup.seats[seat].player
        self._question = Question.put(self._executor, level, view, seed, seconds)

    def step(self) -> None:
        """Make a forced pass, or the move of the computer seat that was asked."""
        action = Pass() if self.must_pass else self._question and self._question.answer()
        if action and (seat := self.to_act) is not None:
            self._advance(*self._history.now.act(seat, action))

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
        return Random(repr((self._seed, *purpose)))

    def _advance(self, match: Match, events: Events) -> None:
        self._history.push(match)
        self._changed(events)

    def _changed(self, events: Events) -> None:
        if self._question:  # whatever it answers is about a position that has gone
            self._question.future.cancel()
            self._question = None
        self._must_pass = self._is_forced_pass(self._history.now)
        if self._uncovered != self.to_act:
            self._uncovered = None
        self._save()
        self._notify(events)

    def _save(self) -> None:
        history, orders = self._history.so_far, dict(self._rack_orders)
        extras = (self._game_id, self._seed, self._tally, orders, self._assisted)
        self._keep(SavedGame(self.setup, history, *extras))

    def _notify(self, events: Events) -> None:
        for listener in self._listeners:
            listener(events)
