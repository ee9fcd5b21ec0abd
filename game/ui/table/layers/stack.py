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
    deal,
    ends,
    hud,
    memory,
    rack,
    score_pad,
    seats,
    zone_ground,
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


def _draw_side_panel(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.state.side_panel:
        snapshot.state.side_panel.draw(canvas, snapshot)


def _draw_card(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.state.card:
        snapshot.state.card.draw(canvas, snapshot)


STEP, ZOOM, SELECTION, TARGET, RACK, OPENNESS, POINTER = Depends

LAYERS = (
    Layer(hud.draw_wood_and_felt),
    Layer(hud.draw_title),
    Layer(hud.draw_sleeping_tiles, STEP),
    Layer(score_pad.draw_corner_pad, STEP),
    Layer(_draw_side_panel, STEP),
    Layer(zone_ground.draw_zones, ZOOM | OPENNESS, after_deal=True),
    Layer(ends.draw_links, STEP | ZOOM | SELECTION, after_deal=True),
    Layer(zones.draw_signs, STEP | OPENNESS, after_deal=True),
    Layer(zone_ground.draw_tracks_and_hub, STEP | ZOOM, after_deal=True),
    Layer(board.draw_targets, ZOOM | SELECTION | TARGET, after_deal=True),
    Layer(board.draw_laid_tiles, STEP | ZOOM, after_deal=True),
    Layer(banners.draw_confetti_for_a_capicua, STEP, (Step.CALL, Step.TURN_UP)),
    Layer(board.draw_salida_label, STEP | ZOOM | SELECTION, after_deal=True),
    Layer(ends.draw_numbers, STEP | ZOOM | SELECTION, after_deal=True),
    Layer(ends.draw_coins, STEP | ZOOM | SELECTION, (Step.PASS,), after_deal=True),
    Layer(ends.draw_ticks_and_crosses, ZOOM | SELECTION, after_deal=True),
    Layer(rack.draw_own_rack, STEP | SELECTION | RACK, after_deal=True),
    Layer(seats.draw_seats, STEP),
    Layer(seats.draw_knocking_seat, STEP, (Step.PASS,)),
    Layer(deal.draw_deal, STEP, DEALING),
    Layer(rack.draw_other_racks, after_deal=True),
    Layer(rack.draw_turn_up, STEP, (Step.TURN_UP,), after_deal=True),
    Layer(board.draw_flying_tile, STEP | ZOOM, (Step.PLAY,)),
    Layer(banners.draw_opening_double, STEP, (Step.ANNOUNCE,)),
    Layer(banners.draw_banner, STEP),
    Layer(hud.draw_sleeping_face_up),
    Layer(arrows.draw_arrows_and_rings, ZOOM | SELECTION),
    Layer(_draw_card, STEP),
    Layer(ends.draw_reasons, SELECTION, after_deal=True),
    Layer(banners.draw_caption, STEP, (Step.DRAW,)),
    Layer(memory.draw_memory, STEP | ZOOM | POINTER, after_deal=True),
    Layer(rack.draw_dragged_tile, STEP | SELECTION | RACK),
)


def draw_layers(canvas: Canvas, snapshot: Snapshot, final_camera: Camera) -> None:
    dealt, reduced = snapshot.dealt, cache(partial(_reduced, snapshot, final_camera))
    for layer in LAYERS:
        if dealt or not layer.after_deal:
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
