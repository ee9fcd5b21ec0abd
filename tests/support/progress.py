"""The tour's visits to the tutor, the page after a game, and a person's record."""

from random import Random

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging import queries as judged
from game.judging.queries import Findings, MistakeRow, OwnHand
from game.judging.tutor import BLUNDER_POINTS
from tests.support.games import find, saved, who
from tests.support.judging import KINDS, lightest, quick_rate, use_quick_judge


def can_blunder(match, seat=0):
    view = match.view(seat)
    return bool(view.plays) and quick_rate(view).of(lightest(view)).cost >= BLUNDER_POINTS


def finished_game(rules, humans=(0,), **extras):
    return saved(find(rules, lambda m: m.result and len(m.hands) > 3), humans, **extras)


def until_game_is_reviewed(driver):
    for _ in range(200):
        driver.wait(0)
        if not any(
            driver.phrase("review.progress", done=0, all=0)[:8] in t for t in driver.texts()
        ):
            return
    raise AssertionError("the game is never reviewed")


def made_up_hand(number, step, rng, name="Ana", game="cuban"):
    """A hand of five choices, by somebody on that step of the regulars' ladder."""

    def loss(on_step):
        return rng.uniform(0, 14) if rng.random() < 0.7 - on_step / 20 else 0.0

    tranca = rng.choice(("won", "won", "lost", "lost", "tied", None, None))
    facts = (f"{game} {number}", game, f"{name} {game}", number, 0, number)
    hand = OwnHand(who(name).id, *facts, False, rng.gauss(4, 35), tranca)
    losses = [[loss(step), *map(loss, range(10))] for _ in range(5)]
    return hand, Findings(1, rng.gauss(-4, 14), 0, losses)


def add_made_up_hands(profile, name, game, steps):
    def add(sql):
        rng = Random(1)
        for number, step in enumerate(steps, 1):
            hand, findings = made_up_hand(number, step, rng, name, game)
            kind, cost = rng.choice(KINDS), rng.uniform(3, 20)
            mistake = MistakeRow(f"{number}", kind, cost, hand.game_id, number, 0, 4, number)
            judged.add_hand(sql, hand)
            judged.put_findings(sql, hand, findings, [mistake])

    profile.people.enrol(who(name))
    profile.store.write(add)


def visit_progress(opened):
    name = "Caridad de los Ángeles"
    with opened() as driver:
        profile = driver.profile
        profile.people.put(who(name))
        profile.people.put(who("Ana"))
        add_made_up_hands(profile, name, "cuban", [each / 120 for each in range(1000)])
        add_made_up_hands(profile, name, "longana", [3] * 24)
        driver.click("menu.record")
        yield "record-new", driver
        driver.click("record.others")
        yield "record-whose", driver
        driver.click_text(next(b.label for b in driver.buttons if b.label.startswith(name[:10])))
        for game in ("cuban", "longana"):
            driver.click(f"game.{game}")
            for topic in ("level", "figures"):
                driver.click(f"record.{topic}")
                yield f"record-{game}-{topic}", driver
        profile.saved_games.open(finished_game(Cuban())).hot_seat.mark_assisted()
        driver.click("game.cuban", "record.level", "record.others")
        driver.click_text("Ana")
        yield "record-earlier", driver
        driver.click("progress.judge", count=1)
        yield "record-judging", driver
        for each in (name, "Ana"):
            profile.people.remove(who(each))


def visit_tutor(opened):
    with opened(saved(find(Cuban(), can_blunder))) as driver:
        use_quick_judge(driver)
        driver.app.prefer("tutor", "alone")
        driver.drag_play(lightest(driver.view))
        yield "tutor", driver
        driver.app.prefer("tutor", "never")


def visit_game_review(opened):
    for rules, humans in ((Cuban(), (0,)), (Longana(target=150), (0, 2))):
        with opened(finished_game(rules, humans)) as driver:
            worker = use_quick_judge(driver)
            worker.prompt = False
            driver.until_needed()
            driver.click("table.final_score", "game_review.open")
            yield f"{rules.game}-game-review-working", driver
            worker.catch_up()
            until_game_is_reviewed(driver)
            yield f"{rules.game}-game-review", driver
