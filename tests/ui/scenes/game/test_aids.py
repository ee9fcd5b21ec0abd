"""Help at the table: the hint, the counting board, the planner and the zone guide."""

import pygame
import pytest

from game.coach.advice import Advice, RatedMove, advise
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.lessons.lessons import lessons_of
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.table.panels.counting import Place, places
from tests.support.games import FakeWorker, find, played, saved, with_hidden_tiles_changed
from tests.support.paths import SAVES
from tests.support.reviews import READABLE


def from_lesson(game, name, moves="", humans=(0,)):
    lesson = next(each for each in lessons_of(game) if each.name.endswith(name))
    moves = " ".join((*map(str, lesson.before), moves))
    return saved(played(lesson.rules, lesson.deal, lesson.opener, moves), humans)


def test_a_hint_gives_a_move_and_a_reason_then_the_others_and_marks_the_game(launch_app):
    driver = launch_app(save=from_lesson("cuban", "closing"))
    assert not driver.saved.assisted
    driver.click("aid.hints")
    [reason] = (text for text in driver.texts() if "blocks the hand" in text)
    assert "Play the 9-8 on the 8" in driver.texts()
    assert driver.saved.assisted
    driver.key(pygame.K_h)
    [other] = (text for text in driver.texts() if text.startswith("The 9-8 on the 9: costs"))
    assert int(other.split()[-2]) > 30
    driver.key(pygame.K_h)
    assert reason in driver.texts()
    driver.drag_play(driver.plays[0])
    assert reason not in driver.texts()


@pytest.mark.parametrize(
    ("cost", "error", "heading", "other"),
    [
        (9, 4, "Not sure: try", "may cost 9 points"),
        (1.5, 0, "Close call:", "about as good"),
        (9, 1, "Play", "costs 9 points"),
    ],
)
def test_a_hint_tells_a_close_call_from_an_unsure_one(
    launch_app, monkeypatch, cost, error, heading, other
):
    def advice(view):
        best, rival = view.plays
        moves = (RatedMove(best, 0, 0, 0, 0), RatedMove(rival, 0, 0, cost, error))
        return Advice(view, moves)

    monkeypatch.setattr("game.judging.judge.rate_moves", advice)
    driver = launch_app(save=from_lesson("cuban", "closing"))
    driver.click("aid.hints")
    assert f"{heading} the 9-8 on the 8" in driver.texts()
    driver.click("aid.hints")
    assert f"The 9-8 on the 9: {other}" in driver.texts()


def test_a_hint_says_who_should_open(launch_app):
    history = find(Cuban(next_opener="winning-team"), lambda m: 0 in m.view(0).position.choosers)
    driver = launch_app(save=saved(history))
    driver.click("aid.hints")
    assert {"Open yourself", "Let Caridad open"} & set(driver.texts())
    assert driver.saved.assisted


@pytest.mark.parametrize("picking", [(), (pygame.K_RIGHT,)], ids=["empty-handed", "another tile"])
def test_after_a_hint_the_keyboard_starts_from_its_move(launch_app, picking):
    driver = launch_app(save=from_lesson("longana", "string"))
    for key in (*picking, pygame.K_h, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(key)
    assert str(driver.view.position.turns[-1].move) == "9-4@0", "and not the 9-8 to its left"


def test_a_hint_that_comes_after_the_move_is_dropped(launch_app):
    driver = launch_app(
        save=from_lesson("cuban", "weight"), worker=(worker := FakeWorker(prompt=False))
    )
    driver.click("aid.hints")
    assert "Thinking…" in driver.texts()
    driver.drag_play(driver.plays[0])
    worker.answer(0)
    driver.key(pygame.K_z)
    assert not any(text.startswith(("Play the", "Close call")) for text in driver.texts())


def test_a_hint_is_asked_for_again_if_the_worker_dies_and_then_given_up(launch_app):
    driver = launch_app(
        save=from_lesson("cuban", "closing"), worker=(worker := FakeWorker(prompt=False))
    )
    driver.click("aid.hints")
    for attempt in range(3):
        worker.asked[attempt][0].set_exception(OSError("gone"))
        driver.wait(0.1)
    assert "The hint could not be worked out. Try again." in driver.texts()
    driver.click("aid.hints")
    worker.prompt = True
    worker.answer(3)
    assert "Play the 9-8 on the 8" in driver.texts()


def test_between_people_advice_starts_off_and_a_hint_is_covered_with_the_rack(launch_app):
    driver = launch_app(save=from_lesson("longana", "string", humans=(0, 1)))
    driver.uncover()
    driver.key(pygame.K_h)
    assert not any(driver.button(f"aid.{aid}") for aid in ("hints", "counting", "planner"))
    assert "Hints, undo and the other aids can be turned on in Settings." in driver.texts()
    driver.click_at(driver.at_tile(driver.plays[0].tile))
    assert "Ana · Yes: it is your own" in driver.texts(), "the zone guide is on for everyone"
    for aid in ("hints", "planner"):
        driver.app.prefer(aid, "always")
    driver.wait(0)
    driver.click("aid.hints", "aid.planner")
    secrets = {"Play the 9-4 in Ana’s zone", "Your longest string: 5 tiles"}
    assert secrets <= set(driver.texts())
    driver.click("table.menu")
    assert secrets.isdisjoint(driver.texts())
    driver.click("pause.resume")
    assert secrets.isdisjoint(driver.texts())


def test_each_aid_can_be_switched_off(launch_app):
    driver = launch_app(save=from_lesson("longana", "zone", "9-4@0 9-5@1 8-2@2"))
    driver.click_at(driver.at_tile(next(tile for tile in driver.view.rack if str(tile) == "5-3")))
    driver.key(pygame.K_n)
    guide = {"Yours · No: it needs 4", "Toño · No: it is closed"}
    assert {*guide, "Your plan", "Hint", "Count"} <= set(driver.texts())
    driver.app.prefer("guide", "off")
    for aid in ("hints", "counting", "planner"):
        driver.app.prefer(aid, "never")
    driver.wait(0)
    assert {*guide, "Your plan", "Hint", "Count"}.isdisjoint(driver.texts())


def test_the_counting_board_counts_and_estimates_only_when_asked(launch_app):
    driver = launch_app(save=from_lesson("cuban", "closing"))
    driver.key(pygame.K_c)
    texts = driver.texts()
    view = driver.view
    unseen = sorted(
        t.other(9) for t in view.rules.suit(9) if t not in (*view.rack, *view.position.laid)
    )
    found = places(view, [1, 2, 3])
    assert {found[tile] for tile in view.rack} == {Place.MINE}
    assert {found[tile] for tile in view.position.laid} == {Place.LAID}
    assert {found[Tile.of(9, other)] for other in unseen} == {Place.RULED_OUT}, "all have passed"
    assert Place.UNSEEN in found.values()
    assert "Has no 4 or 9." in texts
    driver.move(next(tip.rect.center for tip in driver.app.canvas.tooltips if "9" in tip.term))
    listed = ", ".join(f"9-{other}" for other in unseen)
    assert f"Laid: 5. Yours: 1. Unseen, in other racks or asleep: {listed}" in driver.texts()
    assert not any("Probably" in text or "%" in text for text in texts)


def test_the_counting_board_says_who_probably_has_an_end_only_when_asked(launch_app):
    driver = launch_app(
        save=saved(find(Cuban(), lambda m: m.turn == 0 and m.view(0).position.turns))
    )
    driver.key(pygame.K_c)
    assert not any("probably match" in text for text in driver.texts())
    driver.click("counting.show")
    assert any("probably match" in text for text in driver.texts())


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_no_aid_depends_on_a_hidden_tile(launch_app, monkeypatch, rules):
    def pictures(match):
        driver = launch_app(save=saved([match]))
        driver.app.prefer("estimates", "on")
        for key in (pygame.K_h, pygame.K_h, pygame.K_c, pygame.K_n, pygame.K_RIGHT):
            driver.key(key)
            driver.wait(1)
            yield driver.pixels()

    monkeypatch.setattr("game.judging.judge.rate_moves", lambda view: advise(view, effort=1))
    match = find(rules, lambda m: len(m.view(0).position.turns) > 9 and m.view(0).plays[2:])[-1]
    usual = list(pictures(match))
    assert len(set(usual)) == 5
    assert list(pictures(with_hidden_tiles_changed(match, 0, 1))) == usual


def test_hint_is_dead_as_soon_as_the_tile_is_down(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: len(match.view(0).plays) > 1)))
    play, hint = driver.plays[0], driver.button("aid.hints").rect.center
    driver.lift(driver.at_tile(play.tile), driver.at_target(play))
    driver.release(driver.at_target(play))
    driver.click_at(hint)  # with no frame in between
    assert not driver.saved.assisted


def test_one_press_lines_the_rack_up_as_its_string(launch_app):
    driver = launch_app(save=from_lesson("longana", "string"))
    driver.click("aid.counting", "aid.planner", "plan.line_up")
    end = driver.view.position.board.ends[0]
    for upper, lower in driver.rack_order[:5]:
        assert upper == end
        end = lower
    assert sorted(driver.rack) == sorted(driver.view.rack)
    assert driver.saved.rack_orders[0] == driver.rack_order


def test_no_button_moves_when_a_panel_opens(launch_app):
    driver = launch_app(save=from_lesson("longana", "string"))
    before = {(button.label, *button.rect) for button in driver.buttons}
    driver.click("aid.counting")
    assert before <= {(button.label, *button.rect) for button in driver.buttons}


def test_a_read_is_given_and_lit_in_count_and_on_pointing_only_with_estimates(launch_app):
    driver = launch_app(save=saved(READABLE))
    driver.key(pygame.K_c)
    driver.wait(0.5, step=0.1)
    assert not driver.snapshot.state.reads
    driver.click("counting.show")
    driver.wait(0.5, step=0.1)
    assert "6-1" in driver.snapshot.state.rings
    assert any("so probably" in text for text in driver.texts())
    driver.key(pygame.K_c)
    while driver.snapshot.pointed_at != 3:
        driver.key(pygame.K_m)
    driver.wait(0.5, step=0.1)
    assert any("Ramón played the 6-1 rather than on the 8" in text for text in driver.texts())
    assert driver.snapshot.state.rings == ("6-1",)


def test_a_long_hint_goes_on_both_sides_of_the_rack_and_leaves_the_felt_clear(launch_app):
    driver = launch_app(save=read_save(read_json(SAVES / "longana.json")), language="es")
    driver.app.prefer("text", "large")
    for _ in range(2):
        driver.key(pygame.K_h)
        driver.wait(1)
    snapshot = driver.snapshot
    slips = [slip for slip, _ in snapshot.state.card.slips(driver.app.canvas, snapshot)]
    hidden = [snapshot.regions.felt, *(pose.rect for pose in snapshot.rack_homes.values())]
    assert [slip.collidelist(hidden) for slip in slips] == [-1, -1]
