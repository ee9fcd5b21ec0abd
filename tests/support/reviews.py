"""Finished hands with a known mistake in them."""

from random import Random

from game.ai.botagorda import botagorda
from game.lessons.lessons import lessons_of
from tests.support.games import (
    played,
    saved,
)


def finished(history):
    history, rng = list(history), Random(0)
    while (seat := history[-1].turn) is not None:
        history.append(history[-1].act(seat, botagorda(history[-1].view(seat), rng))[0])
    return saved(history)


def with_move(game, name, moves):
    lesson = next(each for each in lessons_of(game) if each.name.endswith(name))
    before = " ".join(map(str, lesson.before))
    return played(lesson.rules, lesson.deal, lesson.opener, f"{before} {moves}")


# Seat 3 has just left seat 0's 8 alone, and has none.
READABLE = with_move("cuban", "reading", "6-1@0")


# Seat 0 could have blocked the hand with the lightest rack, and opened it up instead.
BLUNDER = finished(with_move("longana", "blocking", "pass 8-0@0"))
