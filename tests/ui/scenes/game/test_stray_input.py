"""No one click, double click or key shows a rack, but that of the person who is being asked."""

from itertools import product

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play.hot_seat import Waiting
from game.play.seat_player import only_play
from game.ui.inputs import KEYS
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.scenes.game.game import GameScene
from tests.support.games import find, hot_seat_of, saved

EVERYONE = (0, 1, 2, 3)
CUBAN, LONGANA = Cuban(next_opener="winning-team", target=1000), Longana(target=1000)


def before(rules, wanted):
    """The history up to a tile that leaves the next player with a `wanted` view, and that tile."""

    def leads_to_it(match):
        turns = match.view(None).position.turns
        laid = len(turns) > 1 and turns[-1].move != Pass() and not match.last_result
        return laid and wanted(match.view(match.turn))

    history = find(rules, leads_to_it)
    return history[:-1], history[-1].view(None).position.turns[-1].move


def must_pass(view):
    return view.legal == (Pass(),)


def has_a_choice(view):
    return len({play.tile for play in view.plays}) > 1


@pytest.mark.parametrize("rules", [CUBAN, LONGANA], ids=["cuban", "longana"])
def test_the_usual_turn_taken_during_a_forced_pass_shows_nothing(launch_app, rules):
    history, play = before(rules, must_pass)
    driver = launch_app(save=saved(history, EVERYONE))
    driver.uncover()
    seat, tile = driver.view.seat, driver.at_tile(play.tile)
    plate = driver.at_plate(seat)
    driver.drag_play(play)
    driver.wait(1.5, step=0.5)
    assert driver.hot_seat.waiting_for is Waiting.PASS
    for then in (
        lambda: driver.click_at(tile),
        lambda: driver.click_at(driver.app.scene.regions.card.center),
        lambda: driver.key(pygame.K_RETURN),
        lambda: driver.key(pygame.K_v),
    ):
        driver.click_at(plate)
        then()
        assert driver.rack == ()


class Trial:
    """A moment of a game that can be come back to quickly, since nothing is saved or drawn."""

    def __init__(self, launch_app, history, start, humans=EVERYONE, phones=(), **preferences):
        self._save, self._start, self._phones = saved(history, humans), start, frozenset(phones)
        self.driver = driver = launch_app(save=self._save, size=(1024, 640))
        for name, value in preferences.items():
            driver.app.prefer(name, value)
        driver.app._draw = lambda _: None

    def go_to(self, seconds):
        driver, hot_seat = self.driver, hot_seat_of(self._save)
        hot_seat.set_phones(self._phones)
        driver.app.home(GameScene(driver.app, hot_seat))
        driver.wait(0)
        driver.wait(1)
        self._start(driver)
        if seconds is not None:
            driver.wait(0)
            for _ in range(3):
                driver.wait(seconds / 3)

    def places(self):
        driver, regions = self.driver, self.driver.app.scene.regions
        areas = (regions.rack, regions.felt, regions.card, *(each.rect for each in driver.buttons))
        return [*map(driver.at_plate, EVERYONE), *(area.center for area in areas)]

    def check(self, seconds, deeds):
        """Each deed is done at that moment. One that changes nothing needs no fresh start."""
        driver, fresh = self.driver, None
        for name, deed in deeds:
            if fresh is None or fresh != self._state():
                self.go_to(seconds)
                fresh = self._state()
            state = driver.snapshot.state
            allowed = {None, driver.hot_seat.showing, state.covered_for}
            for _ in deed(driver):
                assert driver.hot_seat.showing in allowed, (seconds, name)

    def _state(self):
        driver, cover = self.driver, self.driver._top(GameScene)._cover
        at_the_table = (driver.snapshot.state, driver.table.busy_until, driver.table.selected_tile)
        pending = (driver.app.controls.focus, cover.delay.since, cover.offer)
        return driver.scene, driver.now, at_the_table, pending


def double_click(at, apart):
    """It is looked at after each click, so it stands for a single one too."""

    def deed(driver):
        for _ in range(2):
            driver.press(at)
            driver.release(at)
            yield
            if apart:
                driver.wait(apart)

    return f"clicks at {at}, {apart} s apart", deed


def tap(key):
    def deed(driver):
        driver.key(key)
        yield

    return pygame.key.name(key), deed


def laying(wanted):
    def moment(rules):
        history, play = before(rules, wanted)

        def start(driver):
            driver.hot_seat.uncover(driver.hot_seat.to_act)
            driver.wait(0)
            driver.hot_seat.act(play)

        return history, start

    return moment


def dealing(rules):
    return find(rules, lambda match: match.last_result), lambda driver: driver.hot_seat.next_hand()


def looking(rules):
    history, _ = before(rules, has_a_choice)
    return history, lambda driver: driver.hot_seat.uncover((driver.hot_seat.to_act + 1) % 4)


def closing_a_menu(rules):
    def start(driver):
        driver.app.push(NoticeScene(driver.app, "A notice."))
        driver.wait(2)
        driver.app.pop()
        driver.app._prepare()

    return before(rules, has_a_choice)[0], start


def all_but_the_next(history):
    return tuple(seat for seat in EVERYONE if seat != (history[-1].turn + 1) % 4)


# How each begins, what is unusual at its table, and the seconds after that to try. At None, no
# frame has passed.
MOMENTS = {
    "handover": (laying(has_a_choice), {}, (None, 0.65, 3)),
    "pass": (laying(must_pass), {}, (1.5, 3.3)),
    "pass-by-hand": (laying(must_pass), {"passing": "by_hand"}, (3,)),
    "only-play": (laying(only_play), {"only_play": "automatic"}, (1.5,)),
    "computer": (laying(has_a_choice), {"humans": all_but_the_next}, (1,)),
    "phone": (laying(has_a_choice), {"phones": lambda past: [(past[-1].turn + 1) % 4]}, (3,)),
    "deal-and-opener": (dealing, {}, (1, 30)),
    "look": (looking, {}, (1,)),
    "menu": (closing_a_menu, {}, (None,)),
}


@pytest.mark.parametrize("rules", [CUBAN, LONGANA], ids=["cuban", "longana"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_one_act_shows_no_rack_but_the_one_asked_for(launch_app, rules, moment):
    begin, unusual, times = MOMENTS[moment]
    history, start = begin(rules)
    options = {name: how(history) if callable(how) else how for name, how in unusual.items()}
    trial = Trial(launch_app, history, start, **options)
    keys = [*KEYS, pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4]
    keys.remove(pygame.K_F11)
    for seconds in times:
        trial.go_to(seconds)
        clicks = [double_click(*each) for each in product(trial.places(), (0, 0.3))]
        trial.check(seconds, [*clicks, *map(tap, keys)])


def test_a_click_that_closes_a_menu_and_one_in_the_same_frame_show_nothing(launch_app):
    driver = launch_app(save=saved(before(CUBAN, has_a_choice)[0], EVERYONE))
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    driver.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="")
    driver.click_at(driver.at_plate(driver.hot_seat.to_act))
    assert driver.rack == ()
