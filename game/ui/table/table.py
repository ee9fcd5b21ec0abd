"""The table component. It is given views and events, and knows no rules."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Play
from game.engine.events import Dealt, Events, Played
from game.engine.outcome import End
from game.engine.view import View
from game.layout.board import lay_out_board
from game.layout.camera import Camera
from game.layout.geometry import Point
from game.play.rack_order import RackOrder, arranged
from game.storage.formats.preferences import Preferences
from game.text.table_talk import TableTalk
from game.text.translator import Translator
from game.ui.company import Company
from game.ui.motion import Clock, Glide, Pose
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, WINE, veiled
from game.ui.table import board, calls, dealing, seats, zones
from game.ui.table.cues import Cues
from game.ui.table.frame import Frame
from game.ui.table.furniture import draw_furniture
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
        self.preferences: Preferences = canvas.preferences
        self.practice = False
        self.tally: tuple[int, ...] = ()  # games won tonight, for the pad
        self.rack = Rack()
        self.handled = False  # whether its tiles can be played, or only watched
        self.suggested: Play | None = None  # the move with an arrow, where the keyboard starts
        self.first_look_for: int | None = None
        self.hold: Hold | None = None
        self.panel: Panel | None = None
        self.covered_for: int | None = None  # leaves the rack's place clear for their button
        self.notice: Notice | None = None
        self._script = Script(Tempo.of(self.preferences))
        self._talk = TableTalk()
        self._source: Pose | None = None  # where the tile now in the air took off
        self._layout = lay_out_board(view.rules, view.position.board, home)
        self.fit(canvas)
        self.show(view)

    @property
    def words(self) -> Translator:
        return self.company.words

    def fit(self, canvas: Canvas) -> None:
        """Take up this canvas, leaving room for the side panel if there is one."""
        self.preferences = canvas.preferences
        self._remarks = self._talk.remarks(
            self.view.position, self.company.talkers(self.preferences)
        )
        self.frame = Frame(canvas.rect, canvas.scale, self.view.rules.seats, panel=bool(self.panel))
        self._camera = Glide(self.frame.camera(self._layout.bounds))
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
        self._script = Script(Tempo.of(self.preferences), happened, now, dropped=dropped)
        self.view, self.cues = view, Cues(self._script)
        self._remarks = self._talk.remarks(view.position, self.company.talkers(self.preferences))
        if not (self.notice and self.notice.lasting) or view.result:
            self.notice = None
        # A tile in the fingers stays there. One merely picked could be played by accident.
        if self.rack.carried not in view.rack or view.result:
            self.rack.let_go(now)
            self.hold = None
        self._layout = lay_out_board(view.rules, view.position.board, self.home)
        self._camera.send(
            self.frame.camera(self._layout.bounds), now, self._script.tempo.travel(_ZOOM)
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
        seen = (self.view, self.company, self.preferences, self.frame, self.home, self._layout)
        timing = (self._script, now, self._script.step(now))
        return Shot(*seen, camera, *timing, self.hold, self._remarks, self.first_look_for)

    def draw(self, canvas: Canvas, extras: Callable[[Canvas], None] = lambda _: None) -> None:
        """A scene's `extras` go under the caption and the tile in the fingers."""
        shot = self.shot()
        # The less that a part is told of what moves, the less often it is drawn again.
        around = self.surroundings(shot)
        still = around.paused()
        canvas.table(self.frame.felt)
        draw_furniture(canvas, still, self.tally, practice=self.practice)
        if self.panel and self.frame.panel:
            self.panel(canvas, self.frame.panel, still)
        if shot.dealt:
            zones.draw_zones(canvas, around.ended, self.hold)
            board.draw_board(canvas, shot.paused(), inviting=self.handled)
            canvas.part(zones.draw_coins, shot.paused(Step.PASS))
        seats.draw_plates(canvas, around, self.covered_for)
        self._draw_racks(canvas, around)
        board.draw_arrival(canvas, shot, self._source)
        calls.draw_calls(canvas, around)
        extras(canvas)
        if caption := calls.caption(shot):
            canvas.part(calls.draw_caption, still, caption)
        elif self.notice:
            fill = WINE if self.notice.refusal else COFFEE
            canvas.part(calls.draw_caption, still, self.notice.text, fill)
        canvas.pieces(piece for piece in self.rack.pieces(shot) if piece.lift)

    def surroundings(self, shot: Shot) -> Shot:
        """For what follows neither the zoom nor the player's fingers."""
        return shot._replace(camera=self._camera.target, hold=None)

    def _draw_racks(self, canvas: Canvas, shot: Shot) -> None:
        own = self.rack.homes(self.frame)
        if not shot.dealt:
            dealing.draw_deal(canvas, shot, own)
        elif self.view.result:
            canvas.part(seats.draw_turn_up, shot.paused(Step.TURN_UP), own)
        else:
            bottom = not own and self.covered_for is None
            canvas.part(seats.draw_other_racks, shot.ended, bottom=bottom)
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
