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
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, WINE, veiled
from game.ui.players import Players
from game.ui.table.animated_rack import AnimatedRack
from game.ui.table.layers import banners, board, deal, seats, zones
from game.ui.table.layers.hud import draw_hud
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Selection, Snapshot
from game.ui.table.sound_cues import SoundCues
from game.ui.table.timeline import Step, Tempo, Timeline
from game.ui.tween import Clock, Pose, Tween

_ZOOM = 0.45

# Draws the contents of the side panel in the room it is given.
Panel = Callable[[Canvas, FRect, Snapshot], None]


class Message(NamedTuple):
    """A line on the table. Unless it is `lasting`, it goes when the view changes."""

    text: str
    since: float
    refusal: bool = False
    lasting: bool = False


class Table:
    def __init__(
        self, canvas: Canvas, clock: Clock, players: Players, view: View, home: int
    ) -> None:
        """Seat `home` sits at the bottom for good. The viewer's rack is always there too."""
        self.clock, self.players, self.view, self.home = clock, players, view, home
        self.preferences: Preferences = canvas.preferences
        self.practice = False
        self.tally: tuple[int, ...] = ()  # games won tonight, for the pad
        self.rack = AnimatedRack()
        self.handled = False  # whether its tiles can be played, or only watched
        self.suggested: Play | None = None  # the move with an arrow, where the keyboard starts
        self.first_look_for: int | None = None
        self.selection: Selection | None = None
        self.panel: Panel | None = None
        self.covered_for: int | None = None  # leaves the rack's place clear for their button
        self.notice: Message | None = None
        self._timeline = Timeline(Tempo.of(self.preferences))
        self._talk = TableTalk()
        self._source: Pose | None = None  # where the tile now in the air took off
        self._layout = lay_out_board(view.rules, view.position.board, home)
        self.fit(canvas)
        self.show(view)

    @property
    def words(self) -> Translator:
        return self.players.words

    def fit(self, canvas: Canvas) -> None:
        """Take up this canvas, leaving room for the side panel if there is one."""
        self.preferences = canvas.preferences
        self._remarks = self._talk.remarks(
            self.view.position, self.players.talkers(self.preferences)
        )
        self.regions = Regions(
            canvas.rect, canvas.scale, self.view.rules.seats, panel=bool(self.panel)
        )
        self._camera = Tween(self.regions.camera(self._layout.bounds))
        self.rack.settle(self.snapshot())
        self.rack.finish()

    def show(self, view: View, happened: Events = (), order: RackOrder = ()) -> None:
        """Go to `view` by way of what happened, or at once if nothing is given."""
        now = self.clock()
        played = next((event for event in happened if isinstance(event, Played)), None)
        dropped = played is not None and played.tile == self.rack.carried
        # Once a rack is covered, the place that a tile leaves would tell of its neighbours.
        seen_leaving = dropped or view.seat is not None
        self._source = self.rack.pose(played.tile, now) if played and seen_leaving else None
        self._timeline = Timeline(Tempo.of(self.preferences), happened, now, dropped=dropped)
        self.view, self.sound_cues = view, SoundCues(self._timeline)
        self._remarks = self._talk.remarks(view.position, self.players.talkers(self.preferences))
        if not (self.notice and self.notice.lasting) or view.result:
            self.notice = None
        # A tile in the fingers stays there. One merely picked could be played by accident.
        if self.rack.carried not in view.rack or view.result:
            self.rack.let_go(now)
            self.selection = None
        self._layout = lay_out_board(view.rules, view.position.board, self.home)
        self._camera.send(
            self.regions.camera(self._layout.bounds), now, self._timeline.tempo.travel(_ZOOM)
        )
        self.arrange(arranged(view.rack, order))
        if self._timeline.event(Dealt) or not happened:
            self._camera.finish()
            self.rack.finish()

    def arrange(self, order: RackOrder, landing: Pose | None = None) -> None:
        self.rack.order = order
        self.rack.settle(self.snapshot(), landing)

    def say(self, text: str, *, refusal: bool = False, lasting: bool = False) -> None:
        self.notice = Message(text, self.clock(), refusal, lasting)

    @property
    def busy_until(self) -> float:
        """When the last events will have been played out."""
        return self._timeline.until

    @property
    def busy(self) -> bool:
        return self.clock() < self.busy_until

    @property
    def moving_until(self) -> float:
        return max(self._timeline.until, self._camera.until, self.rack.moving_until)

    def skip(self) -> None:
        self._timeline.skip(self.clock())
        self._camera.finish()

    def snapshot(self) -> Snapshot:
        now = self.clock()
        camera = self._shaken(self._camera.at(now), now)
        seen = (self.view, self.players, self.preferences, self.regions, self.home, self._layout)
        timing = (self._timeline, now, self._timeline.step(now))
        return Snapshot(*seen, camera, *timing, self.selection, self._remarks, self.first_look_for)

    def draw(self, canvas: Canvas, extras: Callable[[Canvas], None] = lambda _: None) -> None:
        """A scene's `extras` go under the caption and the tile in the fingers."""
        snapshot = self.snapshot()
        # The less that a part is told of what moves, the less often it is drawn again.
        around = self.surroundings(snapshot)
        still = around.paused()
        canvas.table(self.regions.felt)
        draw_hud(canvas, still, self.tally, practice=self.practice)
        if self.panel and self.regions.panel:
            self.panel(canvas, self.regions.panel, still)
        if snapshot.dealt:
            zones.draw_zones(canvas, around.ended, self.selection)
            board.draw_board(canvas, snapshot.paused(), inviting=self.handled)
            canvas.part(zones.draw_coins, snapshot.paused(Step.PASS))
        seats.draw_plates(canvas, around, self.covered_for)
        self._draw_racks(canvas, around)
        board.draw_arrival(canvas, snapshot, self._source)
        banners.draw_banners(canvas, around)
        extras(canvas)
        if caption := banners.caption(snapshot):
            canvas.part(banners.draw_caption, still, caption)
        elif self.notice:
            fill = WINE if self.notice.refusal else COFFEE
            canvas.part(banners.draw_caption, still, self.notice.text, fill)
        canvas.tiles(piece for piece in self.rack.pieces(snapshot) if piece.lift)

    def surroundings(self, snapshot: Snapshot) -> Snapshot:
        """For what follows neither the zoom nor the player's fingers."""
        return snapshot._replace(camera=self._camera.target, selection=None)

    def _draw_racks(self, canvas: Canvas, snapshot: Snapshot) -> None:
        own = self.rack.homes(self.regions)
        if not snapshot.dealt:
            deal.draw_deal(canvas, snapshot, own)
        elif self.view.result:
            canvas.part(seats.draw_turn_up, snapshot.paused(Step.TURN_UP), own)
        else:
            bottom = not own and self.covered_for is None
            canvas.part(seats.draw_other_racks, snapshot.ended, bottom=bottom)
            if self.rack.carried:
                canvas.box(own[self.rack.carried].rect, veiled(BLACK, 0.35), 8)
            canvas.tiles(piece for piece in self.rack.pieces(snapshot) if not piece.lift)

    def _shaken(self, camera: Camera, now: float) -> Camera:
        """Me pegué: the last tile is slammed down, and the table jumps."""
        since = self._timeline.progress(Step.LAST_LOOK, now)
        slammed = self.view.result and self.view.result.end is End.DOMINO and 0 < since < 1
        if not slammed or self._timeline.tempo.still:
            return camera
        jump = 6 * math.sin(since * 26) * (1 - since) ** 3
        return Camera(camera.unit, Point(camera.origin.x, camera.origin.y + jump))
