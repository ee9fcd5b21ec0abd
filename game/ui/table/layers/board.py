"""The tiles that have been played, and the places where the selected one may go."""

import math
from collections.abc import Container

from game.engine.actions import Play
from game.engine.outcome import End
from game.engine.tiles import Tile
from game.layout.table_plan import LYING
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, CREAM, GOLD, NIGHT, veiled
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import Pose, clamp, ease

_HOP, _RIPPLE = 0.3, 30  # in tile units: how high a slam throws a tile, and how far it is felt


def draw_flying_tile(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the tile being played. Unless it is the viewer's, it leaves its rack face down.

    A hand's last tile is raised high over its place, and brought down hard.
    """
    played, source, progress = snapshot.arriving, snapshot.takeoff, snapshot.progress(Step.PLAY)
    if played is None:
        return
    # Always from the end of the rack, which says nothing about how its owner keeps it.
    count = snapshot.view.position.counts[played.seat] + 1
    start = source or snapshot.regions.rack_poses(snapshot.chairs[played.seat], count)[-1]
    goal = snapshot.pose(snapshot.layout.laid[played.tile])
    if _slammed(snapshot):
        raised = Pose(goal.x, goal.y - goal.unit, goal.unit * 1.9, goal.angle - 12)
        share, fall = ease(progress / 0.75), clamp((progress - 0.8) / 0.2) ** 2
        pose, lift = start.toward(raised, share).toward(goal, fall), 0.99 - 0.9 * fall
    else:
        share = ease(progress)
        pose, lift = start.toward(goal, share), 1 - share
    canvas.tiles([PlacedTile(played.tile, pose, 1 if source else min(1, share * 1.5), lift)])


def draw_laid_tiles(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the tiles on the felt. After a tranca, those that carry the dead numbers stand out."""
    lying, view = snapshot.lying_tiles, snapshot.view
    salida = view.position.board.salida
    if salida in lying and not snapshot.layout.zones:
        mat = lying[salida].rect.inflate(*[snapshot.camera.unit * 0.36] * 2).move(0, 2)
        canvas.box(mat, veiled(NIGHT, 0.5), snapshot.camera.unit * 0.3, BRASS, 1.5)
    if _slammed(snapshot) and snapshot.step is Step.LAST_LOOK and not snapshot.timeline.tempo.still:
        lying = _jumping(snapshot, lying)
    canvas.tiles(PlacedTile(tile, pose) for tile, pose in lying.items())
    if view.result and view.result.end is End.TRANCA and not snapshot.arriving:
        dead = set(view.position.board.ends)
        shade_all_but(canvas, snapshot, [tile for tile in lying if dead.intersection(tile)])


def shade_all_but(canvas: Canvas, snapshot: Snapshot, lit: Container[Tile]) -> None:
    unit = snapshot.camera.unit
    for tile, pose in snapshot.lying_tiles.items():
        if tile not in lit:
            shade = pose.rect.inflate(0, unit * 0.09).move(0, unit * 0.045)
            canvas.box(shade, veiled(NIGHT, 0.6), unit * 0.15)


def draw_targets(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a glow on each place where the selected tile may go, or the salida's empty place."""
    view, unit = snapshot.view, snapshot.camera.unit
    if not snapshot.selection:
        if snapshot.state.playable and view.plays and view.position.board.salida is None:
            canvas.box(
                snapshot.pose(LYING).rect, veiled(CREAM, 0.1), unit * 0.2, veiled(CREAM, 0.6), 2
            )
        return
    for play in view.plays:
        if play.tile == snapshot.selection.tile:
            _draw_target(canvas, snapshot, play, aimed=play == snapshot.selection.target)


def _draw_target(canvas: Canvas, snapshot: Snapshot, play: Play, *, aimed: bool) -> None:
    rect = snapshot.pose(snapshot.layout.spot_for(play)).rect.inflate(7, 7)
    canvas.glow(rect.inflate(8, 8), veiled(GOLD, 0.85 if aimed else 0.6), 14)
    fill = veiled(CREAM, 0.75) if aimed else veiled(GOLD, 0.25)
    canvas.box(rect, fill, snapshot.camera.unit * 0.22, GOLD, 2.5)


def _slammed(snapshot: Snapshot) -> bool:
    return snapshot.view.result is not None and snapshot.view.result.end is End.DOMINO


def _jumping(snapshot: Snapshot, lying: dict[Tile, Pose]) -> dict[Tile, Pose]:
    """Return the tiles as the slam runs through them. The nearest jump first and highest."""
    blow, progress = lying[snapshot.view.position.laid[-1]], snapshot.progress(Step.LAST_LOOK)

    def thrown(pose: Pose) -> Pose:
        away = clamp(math.dist(pose[:2], blow[:2]) / pose.unit / _RIPPLE)
        height = math.sin(math.pi * clamp((progress - 0.45 * away) / 0.55)) * (1 - 0.6 * away)
        return pose._replace(y=pose.y - round(_HOP * pose.unit * height))

    return {tile: pose if pose is blow else thrown(pose) for tile, pose in lying.items()}
