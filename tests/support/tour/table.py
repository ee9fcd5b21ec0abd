"""The tour's visits to the table."""

import pygame

from game.engine.actions import Pass, Play
from game.engine.refusals import Reason
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.text.table_talk import TableTalk
from game.ui.table.timeline import Step
from tests.support.games import find, saved
from tests.support.judging import use_quick_judge
from tests.support.paths import SAVES


def _dealing(opened):
    for game in ("cuban", "longana"):
        with opened() as driver:
            driver.click(f"deal {game}")
            for step in (Step.WASH, Step.DRAW, Step.DEAL, Step.SLEEP, Step.ANNOUNCE):
                while driver.snapshot.progress(step) < 0.5:
                    driver.now += 0.05
                if driver.snapshot.step is step:
                    yield f"{game}-{step.name.lower()}", driver
    with opened() as driver:
        yield "home-continue", driver
        driver.click("figures")
        yield "figures-empty", driver


def _tables(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as driver:
            play = driver.plays[-1]
            x, y = driver.at_target(play)
            driver.lift(driver.at_tile(play.tile), (x + 70, y + 56))
            driver.wait(0.3)
            yield game, driver
            driver.release((x, y))
            driver.wait(1)
            driver.move(driver.snapshot.tile_rects[3].center)
            yield f"{game}-who-laid", driver
            driver.key(pygame.K_m)
            yield f"{game}-whole-line", driver
            driver.key(pygame.K_m)
            yield f"{game}-memory", driver
            driver.key(pygame.K_c)
            yield f"{game}-count", driver
            driver.key(pygame.K_p)
            yield f"{game}-score", driver
            driver.key(pygame.K_l)
            driver.play_hand()
            yield f"{game}-log", driver
            driver.key(pygame.K_ESCAPE)
            yield f"{game}-pause", driver
    for seats in (2, 3):
        history = find(
            Longana(seats=seats),
            lambda m: len(m.view(1).position.turns) > 12 and m.view(1).legal[1:],
        )
        with opened(saved(history, humans=(0, 1))) as driver:
            driver.wait(1)
            yield f"longana-{seats}-covered", driver
            driver.uncover()
            yield f"longana-{seats}", driver
    history = find(Cuban(next_opener="winning-team"), lambda m: 0 in m.view(0).position.choosers)
    with opened(saved(history)) as driver:
        yield "who-opens", driver
        driver.key(pygame.K_h)
        yield "who-opens-hint", driver


def _passes(opened):
    history = find(Cuban(), lambda m: m.view(0).legal == (Pass(),))
    with opened(saved(history)) as driver:
        yield "forced-pass", driver

    def refused(match):
        view = match.view(0)
        tries = (Play(tile, zone) for tile in view.rack for zone in range(4))
        whys = ((play, view.refusal(play)) for play in tries if view.plays)
        return next((play for play, why in whys if why and why.reason is Reason.PASSED_LATER), None)

    history = find(Longana(), refused)
    with opened(saved(history)) as driver:
        driver.drag_play(refused(history[-1]))
        driver.wait(0.5)
        yield "passed-first", driver


def _watching(opened):
    history = find(Cuban(), lambda m: m.last_result and m.last_result.weighed)
    with opened(saved(history[:-1], humans=())) as driver:
        yield "watching", driver
        while not driver.view.result:
            driver.wait(0.1)
        driver.now = sum(driver.snapshot.timeline.spans[Step.CALL]) / 2
        yield "watching-tranca", driver
        driver.until_needed()
        yield "watching-counted", driver


def _hot_seat(opened):
    with opened(saved(find(Cuban(), lambda m: m.turn is not None), humans=(0, 1, 3))) as driver:
        driver.wait(1)
        yield "look-covered", driver
        driver.wait(0.7)
        driver.key(pygame.K_4)
        yield "look-offered", driver
        driver.key(pygame.K_RETURN)
        yield "look", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("pause.players")
        driver.click_text(driver.hot_seat.setup.seats[1].name)
        driver.click("regulars.title")
        driver.click_text("Ofelia")
        yield "players", driver
        driver.click("setup.done")
        driver.wait(1)
        yield "takeover", driver

    def talkative(match):
        position = match.view(0).position
        said = TableTalk().remarks(position, (1, 2, 3))
        return (
            position.turn == 0
            and said
            and said[-1].word != "paso"
            and said[-1][:2] == (len(position.turns) - 2, 2)
        )

    with opened(saved(find(Cuban(), talkative))) as driver:
        driver.move(
            next(tip.rect.center for tip in driver.app.canvas.tooltips if tip.rect.centery < 55)
        )
        yield "talk", driver


def _endings(opened):
    endings = {
        "tranca": (Cuban(), lambda m: m.result and len(m.hands) > 4 and m.last_result.weighed),
        "capicua": (
            Cuban(target=5, capicua="double", score="all"),
            lambda m: m.result and m.last_result.capicua,
        ),
        "bonus": (
            Cuban(target=5, capicua="double", score="all", salida_bonus=20),
            lambda m: m.result and m.last_result.bonus,
        ),
        "blocked": (
            Longana(target=5),
            lambda m: m.result and m.last_result.weighed and max(m.view(0).position.counts) > 5,
        ),
    }
    for name, (rules, wanted) in endings.items():
        history = find(rules, wanted)
        seat, move = history[-1].view(0).position.turns[-1]
        with opened(saved(history[:-1], humans=(seat,))) as driver:
            use_quick_judge(driver)
            driver.drag_play(move)
            for step in (Step.CALL, Step.COUNT):
                driver.now = sum(driver.snapshot.timeline.spans[step]) / 2
                yield f"{name}-{step.name.lower()}", driver
            driver.until_needed()
            yield f"{name}-counted", driver
            driver.click("table.see_line")
            yield f"{name}-line", driver
            driver.key(pygame.K_RETURN)
            driver.wait(2)
            driver.wait(1, step=0.02)  # for the accuracy
            yield f"{name}-game-over", driver


VISITS = (_dealing, _tables, _passes, _watching, _hot_seat, _endings)
