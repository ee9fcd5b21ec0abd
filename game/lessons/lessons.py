"""Lessons as they are written in assets/lessons. docs/architecture.md has the format."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from game.engine.actions import Move
from game.engine.notation import parse_move, parse_tile
from game.engine.rules import Rules
from game.engine.tiles import Deal
from game.engine.variants import GAMES
from game.resources import ASSETS

Text = Mapping[str, str]  # by language


@dataclass(frozen=True, slots=True)
class LessonStep:
    """One step of a lesson: some moves, something said, and then a move, an answer or Next."""

    say: Text
    first: tuple[Move, ...] = ()
    show: tuple[str, ...] = ()
    play: Move | None = None
    answers: tuple[str, ...] = ()
    right: str = ""
    # What to say to a wrong try: by move, by tile, by answer, or failing those by "else".
    wrong: Mapping[str, Text] = field(default_factory=dict)
    say_plainly: Text | None = None  # for someone who can't see the marks that `say` names


@dataclass(frozen=True, slots=True)
class Lesson:
    """A deal, and the steps that teach something on it."""

    name: str
    title: Text
    rules: Rules
    deal: Deal
    opener: int
    before: tuple[Move, ...]  # already on the table when it starts
    steps: tuple[LessonStep, ...]
    scores: tuple[int, ...]  # by side, before the hand


@cache
def lessons_of(game: str) -> tuple[Lesson, ...]:
    """Return a game's lessons in order, if it has any. The first is the guided hand."""
    paths = sorted((ASSETS / "lessons" / game).glob("*.toml"))
    return tuple(
        _read(game, path.stem.partition("-")[2], tomllib.loads(path.read_text("utf-8")))
        for path in paths
    )


def lesson_after(lesson: Lesson) -> Lesson | None:
    lessons = lessons_of(lesson.rules.game)
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


def _read(game: str, name: str, written: dict[str, Any]) -> Lesson:
    deal = tuple(tuple(map(parse_tile, rack.split())) for rack in written["deal"])
    rules = GAMES[game](seats=len(deal)).with_house_rules(written.get("rules", {}))
    before, steps = _moves(written.get("before", "")), tuple(map(_step, written["step"]))
    scores = tuple(written.get("scores", [0] * len(rules.sides)))
    return Lesson(
        f"{game}/{name}", written["title"], rules, deal, written["opener"], before, steps, scores
    )


def _step(written: dict[str, Any]) -> LessonStep:
    return LessonStep(
        written["say"],
        _moves(written.get("first", "")),
        tuple(written.get("show", ())),
        parse_move(written["play"]) if "play" in written else None,
        tuple(written.get("answers", ())),
        written.get("right", ""),
        written.get("wrong", {}),
        written.get("say_plainly"),
    )


def _moves(written: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, written.split()))
