"""The table widget: a frozen state and events go in, and moves come out through callbacks."""

from collections.abc import Callable

from game.engine.actions import Play
from game.engine.events import Dealt, Events, Played, ZoneClosed, ZoneOpened
from game.engine.tiles import RackOrder, Tile
from game.layout.board import BoardLayout, lay_out_board
from game.layout.camera import Camera
from game.text.conversation import Conversation
from game.ui.inputs import Input
from game.ui.paint.canvas import Canvas
from game.ui.sound.synth import Sound
from game.ui.table.animated_rack import AnimatedRack, rack_homes
from game.ui.table.framing import camera_for
from game.ui.table.layers.seats import prepare_faces
from game.ui.table.layers.stack import draw_layers
from game.ui.table.moments import moment_of
from game.ui.table.pointer import Pointer
from game.ui.table.snapshot import Snapshot
from game.ui.table.sound_cues import SoundCues
from game.ui.table.state import TableState
from game.ui.table.tile_input import TileInput
from game.ui.table.timeline import Step, Tempo, Timeline
from game.ui.tween import Clock, Pose, Tween

_ZOOM_SECONDS = 0.55
_OPENING_STEPS = 8


class Table:
    """Draws a `TableState`, animates the events that led to it, and lets its tiles be handled.

    It owns the animation and the selected tile.
    """

    def __init__(
        self,
        state: TableState,
        clock: Clock,
        on_play: Callable[[Play], None] = lambda _: None,
        on_arrange: Callable[[RackOrder], None] = lambda _: None,
    ) -> None:
        """Set up a table that shows `state`.

        `on_play` gets any move that is tried, legal or not. Either callback may call `set`.
        """
        self._state, self._clock = state, clock
        self._rack = AnimatedRack()
        self._input = TileInput(self._rack, clock, on_play, on_arrange)
        self._conversation = Conversation()
        self._timeline = Timeline(Tempo.of(state.preferences))
        self._sound_cues = SoundCues(self._timeline)
        self._takeoff: Pose | None = None
        self._layout = _lay_out(state)
        self._pointer = Pointer()
        self._camera = Tween(self._camera_after(None))
        self._follow_state(self._camera.target, at_once=True)
        prepare_faces(state)

    def set(self, state: TableState, events: Events = ()) -> bool:
        """Show this state, by way of any events, and return whether anything has changed."""
        before, laid_before = self._state, self._layout.laid
        if state == before and not events:
            return False
        self._state = state
        if _sitting(state) != _sitting(before):
            prepare_faces(state)
        at_once = state.regions != before.regions or state.preferences != before.preferences
        if events or state.view != before.view or state.home != before.home:
            self._start_animation(events)
            at_once = at_once or not events or self._timeline.event(Dealt) is not None
        same_board = laid_before.items() <= self._layout.laid.items()
        camera = self._camera.target if same_board and state.regions == before.regions else None
        self._follow_state(self._camera_after(camera), at_once=at_once)
        return True

    def draw(self, canvas: Canvas) -> None:
        draw_layers(canvas, self.snapshot(), self._camera.target)

    # Handling the tiles

    def handle(self, action: Input) -> bool:
        """Apply the input to the viewer's tiles, and return whether it meant something to them."""
        snapshot = self.snapshot()
        if not self._state.playable or not snapshot.dealt or snapshot.view.result:
            return False
        if used := self._input.handle(action, snapshot):
            self._rack.slide_to_places(self.snapshot())
        return used

    def point(self, action: Input) -> bool:
        """Follow the pointer, or its key, for the table's memory.

        Return whether the answer has changed.
        """
        return self._pointer.handle(action, self.snapshot())

    def put_tile_down(self) -> None:
        self._input.put_down()
        self._rack.slide_to_places(self.snapshot())

    @property
    def selected_tile(self) -> Tile | None:
        return self._input.selection.tile if self._input.selection else None

    # The animation

    @property
    def dealing(self) -> bool:
        return self._timeline.progress(Step.SLEEP, self._clock()) < 1

    @property
    def busy_until(self) -> float:
        """When the last events will have been played out."""
        return self._timeline.until

    @property
    def busy(self) -> bool:
        return self._clock() < self.busy_until

    @property
    def moving_until(self) -> float:
        """When the picture will stop changing."""
        return max(self._timeline.until, self._camera.until, self._rack.moving_until)

    def skip(self) -> None:
        self._timeline.skip(self._clock())
        self._camera.finish()

    def sounds_due(self) -> list[Sound]:
        return self._sound_cues.due(self._clock())

    def _start_animation(self, events: Events) -> None:
        now, view, before = self._clock(), self._state.view, self._input.selection
        dragged = before.tile if before and before.dragged else None
        played = next((event.tile for event in events if isinstance(event, Played)), None)
        dropped = played is not None and (played == dragged or self._input.was_just_dropped(played))
        # Once a rack is covered, the place that a tile leaves would tell of its neighbours.
        seen_leaving = dropped or view.seat is not None
        self._takeoff = self._rack.poses(now).get(played) if played and seen_leaving else None
        tempo = Tempo.of(self._state.preferences)
        count = moment_of(view) if self._state.counts_out else None
        self._timeline = Timeline(tempo, events, now, dropped=dropped, count=count)
        self._sound_cues = SoundCues(self._timeline)
        self._layout = _lay_out(self._state)
        if not view.position.turns or view.result:
            self._pointer.pointed_at = None
        # A dragged tile stays in the hand. One that is only picked could be played by accident.
        if dragged not in view.rack or view.result:
            self._input.deselect()

    @property
    def pointed_seat(self) -> int | None:
        pointed = self._pointer.pointed_at
        return pointed if isinstance(pointed, int) else None

    def _camera_after(self, before: Camera | None) -> Camera:
        bounds = self._layout.bounds(over=self._state.view.position.over)
        return camera_for(self._state.regions, bounds, before)

    def _follow_state(self, camera: Camera, *, at_once: bool) -> None:
        """Bring the table talk, the camera and the viewer's tiles up to date."""
        state = self._state
        talkers = state.players.talkers(state.preferences)
        self._lines = self._conversation.lines(state.view, state.players.setup, talkers)
        zoom = self._timeline.tempo.travel(_ZOOM_SECONDS)
        self._camera.send(camera, self._clock(), zoom)
        self._rack.slide_to_places(self.snapshot())
        if at_once:
            self._camera.finish()
            self._rack.finish()

    def snapshot(self) -> Snapshot:
        now, state = self._clock(), self._state
        remembering = state.preferences.memory == "on" and not self._input.selection
        return Snapshot(
            state,
            self._layout,
            self._lines,
            self._timeline,
            now,
            self._timeline.step(now),
            self._camera.at(now),
            self._input.selection,
            rack_homes(state.regions, self._input.rack_order(state)),
            self._rack.poses(now),
            self._takeoff,
            tuple(self._openness(seat, now) for seat in range(len(self._layout.zones))),
            self._pointer.pointed_at if remembering else None,
        )

    def _openness(self, seat: int, now: float) -> float:
        """Return how open a zone looks. It moves in a few steps, since each is a new picture."""
        timeline, share = self._timeline, float(seat in self._layout.board.open_zones)
        if timeline.event(ZoneOpened) == ZoneOpened(seat):
            share = timeline.progress(Step.PASS, now)
        elif timeline.event(ZoneClosed) == ZoneClosed(seat):
            share = 1 - timeline.progress(Step.CLOSE_ZONE, now)
        return round(share * _OPENING_STEPS) / _OPENING_STEPS


def _sitting(state: TableState) -> object:
    """Return all that the pictures of the players depend on."""
    return state.players, state.home, state.regions


def _lay_out(state: TableState) -> BoardLayout:
    return lay_out_board(state.view.rules, state.view.position.board, state.home)
