"""The list of the table's layers, from the bottom up, and what each one depends on.

Every layer depends on the `TableState`. Whatever else it doesn't declare here is taken out of the
snapshot that it is given, so it is drawn again only when something that it declares has changed.
"""

from collections.abc import Callable
from enum import Flag, auto
from functools import cache, partial
from typing import NamedTuple

from game.layout.camera import Camera
from game.ui.paint.canvas import Canvas
from game.ui.table.layers import (
    arrows,
    banners,
    board,
    count,
    deal,
    ends,
    hud,
    memory,
    rack,
    score_pad,
    seats,
    speech_bubbles,
    zones,
)
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import DEALING, Step
from game.ui.tween import NEVER


class Depends(Flag):
    """The parts of a snapshot that change while the state stays the same."""

    NOTHING = 0
    STEP = auto()  # which step of the animation is on; without it, the layer sees it finished
    ZOOM = auto()  # the camera as it moves; without it, the layer sees where it will stop
    SELECTION = auto()  # which tile is picked, and whether it is being dragged
    TARGET = auto()  # where that tile is aimed
    RACK = auto()  # the viewer's tiles as they slide
    OPENNESS = auto()  # the zones as they open and close
    POINTER = auto()  # which laid tile or seat is pointed at


class Layer(NamedTuple):
    """A function that draws one part of the table."""

    draw: Callable[[Canvas, Snapshot], None]
    depends: Depends = Depends.NOTHING
    moves_during: tuple[Step, ...] = ()  # the steps in which it also depends on the time
    after_deal: bool = False  # whether it is left out until the tiles are dealt
    of_the_line: bool = False  # the same, and it gives way to the racks as they are counted


def _draw_side_panel(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.state.side_panel:
        snapshot.state.side_panel.draw(canvas, snapshot)


STEP, ZOOM, SELECTION, TARGET, RACK, OPENNESS, POINTER = Depends

LAYERS = (
    Layer(hud.draw_wood_and_felt),
    Layer(hud.draw_title),
    Layer(hud.draw_sleeping_tiles, STEP),
    Layer(seats.draw_figures, STEP, (Step.PASS,)),
    Layer(rack.draw_tray),
    Layer(score_pad.draw_corner_pad, STEP | POINTER),
    Layer(_draw_side_panel, STEP | POINTER),
    Layer(zones.draw_zones, ZOOM | OPENNESS, of_the_line=True),
    Layer(board.draw_targets, ZOOM | SELECTION | TARGET, of_the_line=True),
    Layer(board.draw_laid_tiles, STEP | ZOOM, (Step.LAST_LOOK,), of_the_line=True),
    Layer(memory.draw_who_laid, STEP | ZOOM | POINTER, of_the_line=True),
    Layer(arrows.draw_goals, ZOOM | SELECTION, of_the_line=True),
    Layer(ends.draw_numbers, STEP | ZOOM, of_the_line=True),
    Layer(ends.draw_ticks_and_crosses, ZOOM | SELECTION, of_the_line=True),
    Layer(rack.draw_own_rack, STEP | SELECTION | RACK, after_deal=True),
    Layer(seats.draw_plates, STEP | OPENNESS),
    Layer(seats.draw_slips, STEP, (Step.PASS,), after_deal=True),
    Layer(ends.draw_coins, STEP | ZOOM | SELECTION, (Step.PASS, Step.CLOSE_ZONE), of_the_line=True),
    Layer(deal.draw_deal, STEP, DEALING),
    Layer(rack.draw_other_racks, after_deal=True),
    Layer(rack.draw_turn_up, STEP, (Step.TURN_UP,), after_deal=True),
    Layer(count.draw_slip, STEP),
    Layer(count.draw_racks, STEP, (Step.TURN_UP, Step.COUNT)),
    Layer(count.draw_total, STEP, (Step.COUNT, Step.WRITE)),
    Layer(speech_bubbles.draw_bubbles, STEP),
    Layer(board.draw_flying_tile, STEP | ZOOM, (Step.PLAY,)),
    Layer(count.draw_celebration, STEP, (Step.CALL, Step.CHEER)),
    Layer(count.draw_call, STEP),
    Layer(banners.draw_opening_double, STEP, (Step.ANNOUNCE,)),
    Layer(banners.draw_deal_caption, STEP, (Step.DRAW,)),
    Layer(hud.draw_sleeping_face_up),
    Layer(arrows.draw_arrows_and_rings, ZOOM | SELECTION),
    Layer(memory.draw_answer, STEP | POINTER, after_deal=True),
    Layer(rack.draw_dragged_tile, STEP | SELECTION | RACK),
    Layer(banners.draw_card, STEP | SELECTION),  # over the dragged tile, which so hides no reason
)


def draw_layers(canvas: Canvas, snapshot: Snapshot, final_camera: Camera) -> None:
    reduced = cache(partial(_reduced, snapshot, final_camera))
    dealt, counting = snapshot.dealt, snapshot.counting_out is not None
    for layer in LAYERS:
        if (dealt and not counting) if layer.of_the_line else (dealt or not layer.after_deal):
            canvas.part(layer.draw, reduced(layer.depends, snapshot.step in layer.moves_during))


def _reduced(snapshot: Snapshot, final_camera: Camera, depends: Depends, moves: bool) -> Snapshot:
    """Return the snapshot with whatever a layer doesn't depend on held still."""
    step, selection = snapshot.step, snapshot.selection
    if step is None or STEP not in depends:
        step, now = None, NEVER
    else:
        now = snapshot.now if moves else snapshot.timeline.start_of(step)
    if SELECTION not in depends:
        selection = None
    elif selection and TARGET not in depends:
        selection = selection._replace(target=None)
    return snapshot._replace(
        now=now,
        step=step,
        camera=snapshot.camera if ZOOM in depends else final_camera,
        selection=selection,
        rack_poses=snapshot.rack_poses if RACK in depends else {},
        openness=snapshot.openness if OPENNESS in depends else (),
        pointed_at=snapshot.pointed_at if POINTER in depends else None,
    )
