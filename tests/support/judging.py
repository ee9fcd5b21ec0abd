"""Judging for tests: a coach that answers at once, and games played under it."""

from game.ai.difference import Difference
from game.coach.advice import Advice, DealWorth, RatedMove, choices, luck
from game.coach.reasons import explain, explain_by
from game.judging.questions import Judged, conclude, judge, rate_moves
from tests.support.games import FakeWorker, advance

KINDS = ("double_dies", "pips_left", "i_pass", "tranca_lost", "next_passes")


def quick_rate(view):
    """The heaviest tile is best, and a move costs two points for each pip that it is lighter."""
    plays = sorted(choices(view), key=lambda play: -play.tile.pips)
    costs = [2.0 * (plays[0].tile.pips - play.tile.pips) for play in plays]
    moves = tuple(RatedMove(p, 9 - cost, 0.5, cost, 0.5) for p, cost in zip(plays, costs))  # noqa: B905
    return Advice(view, moves)


def quick_judge(decision, _advice=None):
    judged = Judged(decision.step, decision.played, quick_rate(decision.view))
    kind = KINDS[decision.played.tile.pips % len(KINDS)]
    return judged._replace(kind=kind) if judged.weighed.is_worse else judged


def quick_explain(advice, against, _players):
    other = against or advice.moves[-1].play
    return explain_by(advice, other, [Difference("pips_left", 5, 9, 0.1, 3)])


def quick_luck(position, _deal):
    sides = len(position.rules.sides)
    return (DealWorth(0.6, 5.0), *[DealWorth(0.4 / (sides - 1), -5.0)] * (sides - 1))


_QUICK = {
    rate_moves: quick_rate,
    judge: quick_judge,
    conclude: quick_judge,
    explain: quick_explain,
    luck: quick_luck,
}


class QuickJudge(FakeWorker):
    """A worker whose verdicts take no search."""

    def answer(self, index):
        future, function, args = self.asked[index]
        future.set_result(_QUICK.get(function, function)(*args))

    def catch_up(self):
        """Answer what is waiting, and from now on at once."""
        self.prompt = True
        for index, (future, _, _) in enumerate(self.asked):
            if not future.done():
                self.answer(index)

    def searches(self):
        """The view of each search that it was asked for."""
        asked = [(function, args[0]) for _, function, args in self.asked]
        return [each.view if f is judge else each for f, each in asked if f in (rate_moves, judge)]


def use_quick_judge(driver):
    """For a program that is already open."""
    worker = driver.profile.work._executor = QuickJudge()
    return worker


def settle(profile):
    """Let the background work run until there is none."""
    for _ in range(5000):
        profile.judging.update()
        if profile.judging.is_idle:
            return
    raise AssertionError("the judging never stops")


def lightest(view):
    return min(view.plays, key=lambda play: play.tile.pips)


def judged_game(profile, setup):
    game = profile.start(setup)
    profile.attend(game)
    return game


def play_until(profile, hot_seat, done, *, idle=True):
    """The person lays their lightest tile. With `idle`, the judge has time after every move."""
    while not done(hot_seat.view):
        if hot_seat.view.plays:
            hot_seat.act(lightest(hot_seat.view))
        else:
            advance(hot_seat)
        if idle:
            settle(profile)


def play_hands(profile, hot_seat, count=1, *, idle=True):
    wanted = len(hot_seat.view.results) + count
    play_until(
        profile, hot_seat, lambda view: len(view.results) == wanted or view.game_result, idle=idle
    )
