"""Longana's marks: piping and stitches, plates, coins, ticks and crosses."""

import pygame
import pytest

from game.engine.actions import Play
from game.engine.refusals import Reason
from game.engine.variants.longana import Longana
from game.ui.paint import zone_marks
from game.ui.table.layers.speech_bubbles import speech_of
from game.ui.table.marks import PIN_RADIUS, end_marks, pins
from game.ui.table.timeline import Step
from tests.support.games import TABLE_IDS, TABLES, find, random_hand, saved

ORDINALS = {"1st", "2nd", "3rd", "4th"}


def board_of(match):
    return match.view(None).position.board


def at_my_turn(wanted):
    return saved(find(Longana(), lambda m: m.view(0).plays and wanted(board_of(m))))


def calls(driver, monkeypatch, name):
    """What one of the marks is drawn with, in a fresh picture."""
    found, draw = [], getattr(zone_marks, name)

    def noting(canvas, *args, **options):
        found.append((*args, *options.values()))
        draw(canvas, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(zone_marks, name, noting)
        driver.pixels(afresh=True)
    return found


def breaks_in_the_wall(driver, seat):
    """How many times the owner's colour stops, along the outer side of a zone."""
    driver.pixels()
    rect, colour = driver.snapshot.zone_rect(seat), driver.snapshot.colour(seat)
    x = rect.left + 2 if rect.centerx < driver.snapshot.regions.felt.centerx else rect.right - 3
    heights = range(int(rect.top) + 15, int(rect.bottom) - 15)
    wall = "".join(
        "#" if driver.window.surface.get_at((x, y))[:3] == colour else " " for y in heights
    )
    return len(wall.split()) - 1


def test_an_open_zone_has_a_fence_and_a_closed_one_a_wall(launch_app):
    driver = launch_app(save=at_my_turn(lambda board: board.open_zones == {2}))
    assert breaks_in_the_wall(driver, 0) == 0
    assert breaks_in_the_wall(driver, 2) >= 4


def test_a_zone_is_seen_to_open_at_a_pass_and_to_close_at_a_play(launch_app):
    def openness_through(step):
        start, stop = driver.snapshot.timeline.spans[step]
        for share in (0, 0.5, 1):
            driver.now = start + share * (stop - start)
            yield driver.snapshot.openness[0]

    driver = launch_app(save=at_my_turn(lambda board: 0 in board.open_zones))
    driver.drag_play(driver.plays[0])
    assert list(openness_through(Step.CLOSE_ZONE)) == [1, 0.5, 0]

    first_pass = find(Longana(), lambda m: m.turn == 0 and not m.view(0).plays)
    driver = launch_app(save=saved(first_pass))
    driver.hot_seat.knock()
    driver.wait(0)
    assert list(openness_through(Step.PASS)) == [0, 0.5, 1]


def test_coins_show_no_order_on_different_numbers(launch_app, monkeypatch):
    driver = launch_app(save=at_my_turn(lambda b: len(b.queue) >= 2 and not b.pass_orders))
    assert len(calls(driver, monkeypatch, "draw_coin")) >= 2
    assert ORDINALS.isdisjoint(driver.texts())


def test_two_zones_on_one_number_are_ordered(launch_app, monkeypatch):
    driver = launch_app(save=at_my_turn(lambda b: [*map(len, b.pass_orders)] == [2]))
    [(first, second)] = driver.view.position.board.pass_orders
    coins = {place: centre for centre, _, place in calls(driver, monkeypatch, "draw_coin") if place}
    assert coins.keys() == {"1st", "2nd"}
    assert driver.snapshot.zone_rect(first).collidepoint(coins["1st"])
    assert driver.snapshot.zone_rect(second).collidepoint(coins["2nd"])
    said = [text for text in driver.texts() if text.startswith("open")]
    assert driver.phrase("zone.open_after", seat=first) in said
    assert said.count("open to all") == len(driver.view.position.board.open_zones) - 1


@pytest.mark.parametrize("orders", [0, 1])
def test_every_end_ticks_or_crosses_a_held_tile_as_the_rules_do(launch_app, monkeypatch, orders):
    driver = launch_app(save=at_my_turn(lambda b: b.open_zones and len(b.pass_orders) == orders))
    for tile in driver.view.rack:
        driver.click_at(driver.at_tile(tile))
        ticks = [tick for *_, tick in calls(driver, monkeypatch, "draw_tick_or_cross")[:4]]
        assert ticks == [Play(tile, zone) in driver.view.legal for zone in range(4)]
        reasons = [
            text.split(" · ")[1] for text in driver.texts() if "Yes:" in text or "No:" in text
        ]
        assert [reason.startswith("Yes") for reason in reasons] == ticks


def test_a_dragged_tile_hides_no_reason(launch_app):
    def card():
        driver.wait(1)
        driver.pixels()
        return pygame.image.tobytes(
            driver.window.surface.subsurface(place.inflate(-24, -24)), "RGB"
        )

    driver = launch_app(save=at_my_turn(lambda board: board.open_zones))
    place = driver.snapshot.regions.card
    driver.lift(driver.at_tile(driver.rack[0]), driver.snapshot.regions.felt.center)
    clear = card()
    driver.move(place.center)
    assert card() == clear


def test_the_coin_is_taken_up_at_a_play(launch_app, monkeypatch):
    driver = launch_app(save=at_my_turn(lambda board: board.open_zones == {0}))
    driver.drag_play(driver.plays[0])
    start, stop = driver.snapshot.timeline.spans[Step.CLOSE_ZONE]
    away = []
    for share in (0.1, 0.5, 0.9):
        driver.now = start + share * (stop - start)
        [(centre, *_)] = calls(driver, monkeypatch, "draw_coin")
        away.append(pygame.Vector2(centre).distance_to(driver.at_plate(0)))
    assert away[0] > away[1] > away[2]
    driver.now = stop
    assert calls(driver, monkeypatch, "draw_coin") == []


def test_the_zone_that_passed_first_answers_a_refusal(launch_app):
    def refused(match):
        view = match.view(0)
        tries = [Play(tile, zone) for tile in view.rack for zone in range(4) if view.plays]
        return [p for p in tries if (why := view.refusal(p)) and why.reason is Reason.PASSED_LATER]

    history = find(Longana(), refused)
    driver, play = launch_app(save=saved(history)), refused(history[-1])[0]
    driver.drag_play(play)
    first = board_of(history[-1]).ahead_of(play.arm)[0]
    assert speech_of(driver.snapshot, first).text == "I passed first!"


@pytest.mark.parametrize("text", ["normal", "large"])
@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_late_in_a_hand_every_zone_is_still_labelled_and_no_mark_is_on_a_tile(
    launch_app, rules, text
):
    for seed in range(3):
        *_, match, _ = random_hand(rules, seed)
        driver = launch_app(save=saved([match]))
        driver.app.prefer("text", text)
        driver.key(pygame.K_l)
        snapshot, texts = driver.snapshot, driver.texts()
        states = [each for each in texts if each.startswith(("open", "others:"))]
        assert len(states) == len(snapshot.layout.zones)
        radius = snapshot.regions.end_number_radius
        marks = [(number, radius) for number, _, _ in end_marks(snapshot)]
        marks += [(at, PIN_RADIUS) for _, at in pins(snapshot, snapshot.layout.laid)]
        for at, reach in marks:
            inside = pygame.FRect(0, 0, reach * 1.4, reach * 1.4).move_to(center=at)
            assert inside.collidelist(snapshot.tile_rects) < 0
