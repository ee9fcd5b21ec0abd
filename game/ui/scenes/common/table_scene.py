"""The base class of the scenes that show a table: a game, a lesson and a review."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.actions import Play
from game.engine.events import Events
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.storage.formats.seating import EarlierSeats
from game.text import spoken
from game.text.translator import Translator
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerMove
from game.ui.paint.canvas import Canvas, Written
from game.ui.players import Players, players_at
from game.ui.reading.telling import Telling
from game.ui.scene import Scene
from game.ui.table import table_in_words
from game.ui.table.regions import Regions, regions_for
from game.ui.table.state import Caption, TableState, Tone
from game.ui.table.table import Table

_MESSAGE_SECONDS = 5


class _Message(NamedTuple):
    """A caption that was put up for a while, and the circumstances that it speaks of."""

    caption: Caption
    since: float
    language: str
    view: View
    lasting: bool  # whether it outlasts moves, until the hand ends


class TableScene(Scene):
    """A scene that describes its table in `table_state`, and keeps the table following that."""

    table_talk = False

    def __init__(self, app: App) -> None:
        """A subclass must be ready to give its `setup`, `view` and `home` before it calls this."""
        super().__init__(app)
        self._message: _Message | None = None
        self.table = Table(self.plain_state(), app.clock, self.play, self.arrange)

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    @abstractmethod
    def home(self) -> int:
        """The seat at the bottom of the table."""

    @abstractmethod
    def table_state(self) -> TableState:
        """`plain_state`, with whatever this scene adds to it."""

    def play(self, play: Play) -> None:
        """The player has tried a move."""

    def arrange(self, order: RackOrder) -> None:
        """The player has rearranged their rack."""

    @property
    def rack_order(self) -> RackOrder:
        return ()

    @property
    def has_side_panel(self) -> bool:
        return True

    @property
    def has_rack(self) -> bool:
        """Whether anybody's tiles can be face up on this screen."""
        return True

    @property
    def is_shared(self) -> bool:
        """Whether people take turns at the rack's tray."""
        return False

    @property
    def earlier_seats(self) -> tuple[EarlierSeats, ...]:
        """Who sat where before each change of players in the hand on show."""
        return ()

    @property
    def players(self) -> Players:
        profile, earlier = self.app.profile, self.earlier_seats
        return players_at(profile, self.setup, quiet=not self.table_talk, earlier=earlier)

    @property
    def words(self) -> Translator:
        return self.players.words

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def regions(self) -> Regions:
        canvas = self.app.canvas
        return regions_for(
            canvas.rect.size,
            canvas.scale,
            self.rules,
            self.has_side_panel,
            canvas.large_text,
            self.has_rack,
            self.is_shared,
        )

    def plain_state(self) -> TableState:
        caption = self._message.caption if self._message else None
        preferences = self.preferences
        return TableState(
            self.view,
            self.players,
            self.home,
            self.regions,
            preferences,
            rack_order=self.rack_order,
            caption=caption,
        )

    def refresh(self, events: Events = ()) -> None:
        """Bring the table up to date, animating the events if there are any."""
        if self._message and self._is_stale(self._message):
            self._message = None
        if events:
            self.app.speech.call(spoken.calls(self.words, self.view, events))
        if self.table.set(self.table_state(), events):
            self.app.redraw()

    @property
    def is_overheard(self) -> bool:
        """Whether others at the table would hear whatever was said of a rack."""
        return False

    def spoken_prompt(self) -> str:
        """Say what is waited for, to someone who can't see the table."""
        if self.table.busy or not self.view.plays or not self.table_state().playable:
            return ""
        words, view = self.words, self.view
        facts = (spoken.ends, spoken.passes, spoken.what_fits)
        return " ".join((spoken.tiles(words, view.rack), *(fact(words, view) for fact in facts)))

    def tell(self, loose: Sequence[Written]) -> Telling:
        snapshot, prompt = self.table.snapshot(), self.spoken_prompt()
        return table_in_words.tell(
            self.app.canvas, snapshot, loose, prompt, overheard=self.is_overheard
        )

    def say(self, text: str, *, refusal: bool = False, lasting: bool = False) -> None:
        """Put up a caption for a few seconds or, unless it is `lasting`, until the next move."""
        self._put_up(Caption(text, Tone.REFUSAL if refusal else Tone.NEWS), lasting=lasting)

    def refuse(self, refusal: Refusal) -> None:
        """Say why a move can't be made. If a zone passed first, its owner speaks up too."""
        first = refusal.args["first"] if refusal.reason is Reason.PASSED_LATER else None
        answers = first if isinstance(first, int) else None
        self._put_up(Caption(self.explain_refusal(refusal), Tone.REFUSAL, answers), lasting=False)

    def clear_message(self) -> None:
        self._message = None

    def explain_refusal(self, refusal: Refusal) -> str:
        return self.words.sentence(self.words.refusal(refusal))

    def handle_tiles(self, action: Input) -> bool:
        """Offer some input to the viewer's tiles. True if it was used."""
        if action is Command.FLIP and self.view.rack and not self.table.selected_tile:
            self.say(self.words("prompt.flip_what"))
            return True
        if not self.table.handle(action):
            return False
        picking = self.table.selected_tile and not isinstance(action, PointerMove)
        if picking and self._message and self._message.caption.tone is Tone.REFUSAL:
            self.clear_message()
        self.app.redraw()
        return True

    def handle(self, action: Input) -> None:
        changed = self.table.point(action)
        if changed:
            self.app.redraw()
        if isinstance(action, Command) and action in table_in_words.QUESTIONS:
            said = table_in_words.answer(self.table.snapshot(), action, overheard=self.is_overheard)
            self.app.speech.answer(said)
        elif action is Command.MEMORY and self.app.profile.preferences.memory == "off":
            self.say(self.words("aid.off"))
        elif not (changed and action is Command.CANCEL):
            super().handle(action)

    def update(self) -> None:
        self.refresh()
        for sound in self.table.sounds_due():
            self.app.sound(sound)
        self.app.navigator.show_notice()

    def covered(self) -> None:
        self.table.put_tile_down()

    def moving_until(self) -> float:
        return self.table.moving_until

    def draw(self, canvas: Canvas) -> None:
        self.refresh()  # the window or the settings may have changed while a dialog was on top
        self.table.draw(canvas)

    def _put_up(self, caption: Caption, *, lasting: bool) -> None:
        self._message = _Message(caption, self.app.clock(), self.words.language, self.view, lasting)

    def _is_stale(self, message: _Message) -> bool:
        expired = self.app.clock() > message.since + _MESSAGE_SECONDS
        overtaken = self.view != message.view and (self.view.position.over or not message.lasting)
        return expired or overtaken or message.language != self.words.language
