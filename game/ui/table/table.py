"""The table component. It is given views and events, and knows no rules."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Play
from game.engine.events import Dealt, Events, Played
from game.engine.outcome import End, HandResult
from game.engine.view import View
from game.layout.camera import Camera
from game.layout.geometry import Point
from game.layout.spread import spread
from game.play.racks import RackOrder, arranged
from game.storage.preferences import Preferences
from game.text.talk import remarks
from game.text.words import Words
from game.ui.company import Company
from game.ui.motion import Clock, Glide, Pose
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, FADED, GOLD, WINE, veiled
from game.ui.paint.lettering import Style
from game.ui.table import board, calls, dealing, seats, zones
from game.ui.table.cues import Cues
from game.ui.table.frame import Frame
from game.ui.table.pad import draw_pad
from game.ui.table.rack import Rack
from game.ui.table.script import Script, Step, Tempo
from game.ui.table.shot import Hold, Shot

_ZOOM = 0.45

# Draws the contents of the side panel in the room it is given.
Panel = Callable[[Canvas, FRect, Shot], None]


class Notice(NamedTuple):
    """A line on the table. Unless it is `lasting`, it goes when the view changes."""

    text: str
    since: float
    refusal: bool = False
    lasting: bool = False


class Table:
    def __init__(
        self, canvas: Canvas, clock: Clock, company: Company, view: View, home: int
    ) -> None:
        """Seat `home` sits at the bottom for good. The viewer's rack is always there too."""
        self.clock, self.company, self.view, self.home = clock, company, view, home
        self.liked: Preferences = canvas.liked
        self.practice = False
        self.tally: tuple[int, ...] = ()  # games won tonight, for the pad
        self.rack = Rack()
        self.handled = False  # whether its tiles can be played, or only watched
        self.suggested: Play | None = None  # the move with an arrow, where the keyboard starts
        self.looker: int | None = None
        self.hold: Hold | None = None
        self.panel: Panel | None = None
        self.covered_for: int | None = None  # leaves the rack's place clear for their button
        self.notice: Notice | None = None
        self._script = Script(Tempo.of(self.liked))
        self._source: Pose | None = None  # where the tile now in the air took off
        self._spread = spread(view.rules, view.position.board, home)
        self.fit(canvas)
        self.show(view)

    @property
    def words(self) -> Words:
        return self.company.words

    def fit(self, canvas: Canvas) -> None:
        """Take up this canvas, leaving room for the side panel if there is one."""
        self.liked = canvas.liked
        self._remarks = remarks(self.view.position, self.company.talkers(self.liked))
        self.frame = Frame(canvas.rect, canvas.scale, self.view.rules.seats, panel=bool(self.panel))
        self._camera = Glide(self.frame.camera(self._spread.bounds))
        self.rack.settle(self.shot())
        self.rack.finish()

    def show(self, view: View, happened: Events = (), order: RackOrder = ()) -> None:
        """Go to `view` by way of what happened, or at once if nothing is given."""
        now = self.clock()
        played = next((event for event in happened if isinstance(event, Played)), None)
        dropped = played is not None and played.tile == self.rack.carried
        # Once a rack is covered, the place that a tile leaves would tell of its neighbours.
        seen_leaving = dropped or view.seat is not None
        self._source = self.rack.pose(played.tile, now) if played and seen_leaving else None
        self._script = Script(Tempo.of(self.liked), happened, now, dropped=dropped)
        self.view, self.cues = view, Cues(self._script)
        self._remarks = remarks(view.position, self.company.talkers(self.liked))
        if not (self.notice and self.notice.lasting) or view.result:
            self.notice = None
        # A tile in the fingers stays there. One merely picked could be played by accident.
        if self.rack.carried not in view.rack or view.result:
            self.rack.let_go(now)
            self.hold = None
        self._spread = spread(view.rules, view.position.board, self.home)
        self._camera.send(
            self.frame.camera(self._spread.bounds), now, self._script.tempo.travel(_ZOOM)
        )
        self.arrange(arranged(view.rack, order))
        if self._script.event(Dealt) or not happened:
            self._camera.finish()
            self.rack.finish()

    def arrange(self, order: RackOrder, landing: Pose | None = None) -> None:
        self.rack.order = order
        self.rack.settle(self.shot(), landing)

    def say(self, text: str, *, refusal: bool = False, lasting: bool = False) -> None:
        self.notice = Notice(text, self.clock(), refusal, lasting)

    @property
    def busy_until(self) -> float:
        """When the last events will have been played out."""
        return self._script.until

    @property
    def busy(self) -> bool:
        return self.clock() < self.busy_until

    @property
    def moving_until(self) -> float:
        return max(self._script.until, self._camera.until, self.rack.moving_until)

    def skip(self) -> None:
        self._script.skip(self.clock())
        self._camera.finish()

    def shot(self) -> Shot:
        now = self.clock()
        camera = self._shaken(self._camera.at(now), now)
        seen = (self.view, self.company, self.liked, self.frame, self.home, self._spread)
        return Shot(*seen, camera, self._script, now, self.hold, self._remarks, self.looker)

    def draw(self, canvas: Canvas) -> None:
        shot = self.shot()
        still = (self.frame, self.company, self.liked, self.tally, self.practice, self.home)
        state = (
            self.view.hand_number,
            self.view.rules,
            self._written(shot),
            shot.dealt,
            dealing.crowded(shot),
        )
        ground = (self._camera.target, self.view.position.board.open_zones) * bool(
            self._spread.zones
        )
        canvas.backdrop((still, state, ground), lambda: self._draw_backdrop(canvas, shot))
        if self.panel and self.frame.panel:
            self.panel(canvas, self.frame.panel, shot)
        if shot.dealt:
            zones.draw_signs(canvas, shot)
            board.draw_board(canvas, shot, inviting=self.handled)
            zones.draw_coins(canvas, shot)
        seats.draw_plates(canvas, shot, self.covered_for)
        self._draw_racks(canvas, shot)
        board.draw_arrival(canvas, shot, self._source)
        calls.draw_calls(canvas, shot)
        if caption := calls.caption(shot):
            calls.draw_caption(canvas, shot, caption)
        elif self.notice:
            calls.draw_caption(
                canvas, shot, self.notice.text, WINE if self.notice.refusal else COFFEE
            )

    def draw_carried(self, canvas: Canvas) -> None:
        """Separate from `draw`, so that a scene can put its own things beneath the tile."""
        canvas.pieces(piece for piece in self.rack.pieces(self.shot()) if piece.lift)

    def _written(self, shot: Shot) -> tuple[HandResult, ...]:
        """A hand goes on the pad once it has been seen to be counted."""
        return (
            self.view.results[:-1] if self.view.result and not shot.counted else self.view.results
        )

    def _draw_backdrop(self, canvas: Canvas, shot: Shot) -> None:
        view, words = self.view, self.words
        canvas.table(self.frame.felt)
        game = f"game.{view.rules.game}" if view.rules.has_zones else "title"
        title = words("table.practice" if self.practice else game)
        canvas.text(title, Style(23, GOLD, "BoldItalic"), (14, 21), "midleft", 164)
        hand = words("table.hand", number=view.hand_number, target=view.rules.target)
        canvas.text(hand, Style(15, FADED), (15, 46), "midleft", 164)
        dealing.draw_tray(canvas, shot)
        draw_pad(canvas, self.frame.pad, words, view.rules, self._written(shot), tally=self.tally)
        if shot.dealt and self._spread.zones:
            zones.draw_ground(canvas, shot, self._camera.target)

    def _draw_racks(self, canvas: Canvas, shot: Shot) -> None:
        own = self.rack.homes(self.frame)
        if not shot.dealt:
            dealing.draw_deal(canvas, shot, own)
        elif self.view.result:
            seats.draw_turn_up(canvas, shot, own)
        else:
            seats.draw_other_racks(canvas, shot, bottom=not own and self.covered_for is None)
            if self.rack.carried:
                canvas.box(own[self.rack.carried].rect, veiled(BLACK, 0.35), 8)
            canvas.pieces(piece for piece in self.rack.pieces(shot) if not piece.lift)

    def _shaken(self, camera: Camera, now: float) -> Camera:
        """Me pegué: the last tile is slammed down, and the table jumps."""
        since = self._script.progress(Step.LAST_LOOK, now)
        slammed = self.view.result and self.view.result.end is End.DOMINO and 0 < since < 1
        if not slammed or self._script.tempo.still:
            return camera
        jump = 6 * math.sin(since * 26) * (1 - since) ** 3
        return Camera(camera.unit, Point(camera.origin.x, camera.origin.y + jump))
