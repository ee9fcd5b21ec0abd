"""The geometry of the table, on played hands and on the worst that could be played."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.actions import Play
from game.engine.board import Arm, Board
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.layout.board import lay_out_board
from game.layout.chairs import Chair, chairs
from game.layout.geometry import Box, Point, Spot
from game.ui.table.framing import camera_for
from game.ui.table.regions import Regions
from tests.support.games import TABLE_IDS, TABLES, random_hand, seeds

tables = pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def contact(a, b):
    """The length of edge that two boxes share."""
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    return max(across, down) if min(across, down) == 0 else 0


def joint(tile, spot, number):
    """Where a tile shows `number`: that half's centre, or the middle of a double."""
    return spot.centre if tile.is_double else spot.near if tile.high == number else spot.far


def check(rules, board, home=0):
    laid_out = lay_out_board(rules, board, home)
    laid, zones = laid_out.laid, laid_out.zones
    neighbours = set()
    for index, arm in enumerate(board.arms):
        before, number = board.salida, board.salida.low if index else board.salida.high
        for tile in arm.tiles:
            neighbours.add(frozenset((before, tile)))
            gap = laid_out.plan.gap if before == board.salida else 0
            assert contact(laid[before].box.grown(gap), laid[tile].box) == 1
            apart = math.dist(joint(before, laid[before], number), joint(tile, laid[tile], number))
            apart -= gap
            assert apart == 1 or (before.is_double and apart == 1.5)
            if tile.is_double:
                assert laid[tile].box.width != laid[before].box.width, "a double lies crosswise"
            if zones:
                # The first tile starts on the hub, which lies over the zones.
                box = (
                    laid[tile].box
                    if before != board.salida
                    else Spot(*[joint(tile, laid[tile], tile.other(number))] * 2).box
                )
                assert Box.around((box, zones[index])) == zones[index]
            before, number = tile, tile.other(number)

    for one, other in combinations(laid, 2):
        assert not overlap(laid[one].box, laid[other].box)
        if frozenset((one, other)) not in neighbours:
            assert contact(laid[one].box, laid[other].box) <= 0, "only matching tiles touch"
    taken = [spot.box for spot in laid.values()]
    coins = [laid_out.beside_slot(arm) for arm in range(len(zones))]
    for box in (*(slot.box for slot in laid_out.slots), *(Spot(at, at).box for at in coins)):
        assert not any(overlap(box, other) for other in taken)
        taken.append(box)

    regions = Regions((1280, 720), 1, rules)
    camera = camera_for(regions, laid_out.bounds())
    assert camera.unit >= 18
    for box in taken[: len(taken) - len(coins)]:
        assert regions.felt.collidepoint(camera.pixel(Point(box.left, box.top)))
        assert regions.felt.collidepoint(camera.pixel(Point(box.right, box.bottom)))
    for one, other in combinations(zones, 2):
        assert not overlap(one, other)
    for zone, chair in zip(zones, chairs(rules.seats, home), strict=False):
        assert zone.has(Point(0, 0).step(chair.value, 100)), "it reaches its owner's side"


@tables
@settings(max_examples=120)
@given(seed=seeds, home=st.integers(0, 3))
def test_played_hands_lie_properly_and_laid_tiles_never_move(rules, seed, home):
    home %= rules.seats
    before = lay_out_board(rules, Board(), home)
    for match in random_hand(rules, seed):
        position = match.hands[-1].position
        after = lay_out_board(rules, position.board, home)
        assert before.laid.items() <= after.laid.items()
        if position.turns and isinstance(move := position.turns[-1].move, Play):
            assert after.laid[move.tile] == before.spot_for(move), "it lands where it was aimed"
        before = after
    check(rules, position.board, home)


def made_up_board(rules, patterns, double_salida=True):
    """Arms with doubles wherever the patterns say, using numbers beyond any real set."""
    salida = Tile(1, 1) if double_salida else Tile(1, 0)
    fresh, arms = iter(range(2, 999)), []
    for index, pattern in enumerate(patterns):
        end, tiles = salida.low if index else salida.high, []
        for wanted in pattern:
            possible = not tiles[-1].is_double if tiles else not double_salida
            tiles.append(Tile(end, end) if wanted and possible else Tile(next(fresh), end))
            end = tiles[-1].high
        arms.append(Arm(end, tuple(tiles)))
    return Board(salida, tuple(arms))


def most_tiles(rules):
    """Beside the salida, when every seat but one is left with a tile."""
    return rules.seats * (rules.rack_size - 1)


@tables
def test_the_longest_arm_with_a_double_at_every_place(rules):
    length, arms = most_tiles(rules), rules.seats if isinstance(rules, Longana) else 2
    assert length == {"cuban": 36, "longana": 7 * rules.seats}[rules.game]
    patterns = [[place == double for place in range(length)] for double in range(-1, length)]
    patterns += [[place % 2 == odd for place in range(length)] for odd in (0, 1)]
    for arm in range(arms):
        for pattern in patterns:
            for double_salida in {True, isinstance(rules, Longana)}:
                only = [pattern if index == arm else [] for index in range(arms)]
                check(rules, made_up_board(rules, only, double_salida))


@tables
@settings(max_examples=200)
@given(data=st.data())
def test_any_share_of_the_tiles_with_doubles_anywhere(rules, data):
    total, arms = most_tiles(rules), rules.seats if isinstance(rules, Longana) else 2
    doubles = data.draw(st.sets(st.integers(0, total - 1), max_size=10))
    cuts = sorted(data.draw(st.lists(st.integers(0, total), min_size=arms - 1, max_size=arms - 1)))
    spans = zip([0, *cuts], [*cuts, total], strict=True)
    patterns = [[place in doubles for place in range(*span)] for span in spans]
    check(
        rules,
        made_up_board(rules, patterns, isinstance(rules, Longana) or data.draw(st.booleans())),
    )


def test_the_line_bends():
    laid = lay_out_board(Cuban(), made_up_board(Cuban(), [[False] * 36, []])).laid
    assert len({spot.centre.y for spot in laid.values() if spot.box.width == 2}) >= 3


@pytest.mark.parametrize("rules", TABLES[1:], ids=TABLE_IDS[1:])
def test_each_zone_starts_toward_its_owner(rules):
    for home in range(rules.seats):
        seated = chairs(rules.seats, home)
        assert seated[home] is Chair.BOTTOM
        slots = lay_out_board(rules, rules.after_salida(Tile(9, 9)), home).slots
        for slot, chair in zip(slots, seated, strict=True):
            assert slot.near.step(chair.value, 1) == slot.far
