"""The sheets of the Progress page. Each has a sentence, a picture, and how to read that."""

from enum import StrEnum, auto
from functools import partial
from typing import assert_never

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.judging.own_hands import Progress
from game.judging.progress.placing import FEWEST_HANDS
from game.lessons.themes import lesson_for, title_key
from game.ui.app import App
from game.ui.paint.colours import RED_INK
from game.ui.scenes.judging import progress_pictures as pictures
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    LINE,
    PAPER_BODY,
    PAPER_HEADING,
    PAPER_LABEL,
    PAPER_NOTE,
    SMALL_BUTTON_TEXT,
)

_HEADLINE = PAPER_HEADING._replace(size=24)
_KIND_HEIGHT, _BUTTON_WIDTH, _BARS_WIDTH = 76, 150, 900


class Topic(StrEnum):
    """What one sheet is about."""

    PLACE = auto()
    LOST = auto()
    LUCK = auto()
    TRANCAS = auto()
    MISTAKES = auto()


class Sheet:
    """Lays out one topic of a person's progress in `rect`."""

    def __init__(self, app: App, controls: Controls, rect: FRect, progress: Progress) -> None:
        self._app, self._controls, self._progress = app, controls, progress
        self._words, self._report = app.profile.words, progress.report
        heights = [LINE + 12, FILL, 2 * LINE + 4]
        self._top, self._picture, self._foot = column(inset(rect, 24, 10), heights, gap=6)

    def add(self, topic: Topic) -> None:
        match topic:
            case Topic.PLACE:
                self._add_place()
            case Topic.LOST:
                self._add_points_lost()
            case Topic.LUCK:
                self._add_results()
            case Topic.TRANCAS:
                self._add_trancas()
            case Topic.MISTAKES:
                self._add_mistakes()
            case _:
                assert_never(topic)

    def _add_place(self) -> None:
        words, place = self._words, self._report.place
        if place is None:
            self._add_too_few("progress.needs_hands", self._report.hands)
            return
        names = {"lowest": name_of(place.lowest), "highest": name_of(place.highest)}
        note = words("progress.place_note", count=place.hands, **names)
        self._add_text(words("progress.plays_like", name=name_of(place.regular)), note)
        self._controls.picture(pictures.draw_ladder, self._picture, words, place)

    def _add_points_lost(self) -> None:
        words, stretches = self._words, self._report.points_lost
        if not stretches:
            self._add_too_few("progress.needs_hands", self._report.hands)
            return
        lately = words("progress.loses", count=round(stretches[-1].mean))
        trend = words(f"progress.{self._report.trend}")
        self._add_text(f"{lately} {trend}", words("progress.lost_note"))
        self._controls.picture(pictures.draw_points_lost, self._picture, words, stretches)

    def _add_results(self) -> None:
        words, results = self._words, self._report.results
        if results is None:
            self._add_too_few("progress.needs_unhelped", self._report.unhelped)
            return
        own, margin, hands = results.without_luck
        verdict = "even" if abs(own) <= margin else "ahead" if own > 0 else "behind"
        headline = words(f"progress.{verdict}", count=abs(round(own)))
        self._add_text(headline, words("progress.luck_note", count=hands, margin=round(margin)))
        rect = centred(self._picture, _BARS_WIDTH)
        self._controls.picture(pictures.draw_results, rect, words, results)

    def _add_trancas(self) -> None:
        words, trancas = self._words, self._report.trancas
        if not trancas:
            self._add_text(words("progress.no_trancas"), words("progress.only_unhelped"))
            return
        headline = words("progress.trancas_won", won=trancas["won"], count=trancas.total())
        self._add_text(headline, words("progress.only_unhelped"))
        rect = centred(self._picture, _BARS_WIDTH)
        self._controls.picture(pictures.draw_trancas, rect, words, trancas)

    def _add_mistakes(self) -> None:
        words, controls, kinds = self._words, self._controls, self._report.kinds
        if not kinds and self._report.hands < FEWEST_HANDS:
            self._add_too_few("progress.needs_hands", self._report.hands)
            return
        navigator, (person, game, *_) = self._app.navigator, self._progress
        headline = "progress.costliest" if kinds else "progress.no_mistakes"
        self._add_text(words(headline), words("progress.mistakes_note"))
        lines = column(self._picture, [_KIND_HEIGHT] * len(kinds), gap=4)
        for kind, line in zip(kinds, lines, strict=True):
            text, *buttons = row(line, [FILL, _BUTTON_WIDTH, _BUTTON_WIDTH], gap=16)
            top, bar = column(centred(text, height=64), [FILL, pictures.BAR_HEIGHT], gap=4)
            controls.label(words(title_key(game, kind.theme)), PAPER_LABEL, top)
            cost = words("review.mistakes", count=kind.mistakes, points=round(kind.cost))
            controls.label(cost, PAPER_BODY, top, "midright")
            length = bar.width * kind.cost / kinds[0].cost
            controls.picture(pictures.draw_bar, bar.move_to(width=length), RED_INK)
            presses = {
                "progress.lesson": partial(navigator.take_lesson, lesson_for(game, kind.theme)),
                "progress.puzzles": partial(navigator.solve_puzzles, person, game, kind.theme),
            }
            for (key, press), place in zip(presses.items(), buttons, strict=True):
                rect = centred(place, height=CONTROL_HEIGHT + 4)
                controls.button(words(key), rect, press, size=SMALL_BUTTON_TEXT)

    def _add_too_few(self, key: str, hands: int) -> None:
        words = self._words
        self._controls.label(words("progress.too_few"), _HEADLINE, self._top, "center")
        if hands >= FEWEST_HANDS:
            key = "progress.needs_choices"
        said = words(key, count=hands, needed=FEWEST_HANDS)
        text, bar = column(centred(self._picture, 720, 130), [FILL, 20], gap=14)
        self._controls.paragraph(said, PAPER_BODY, text, "center")
        if hands < FEWEST_HANDS:
            self._controls.progress_bar(centred(bar, 400), hands / FEWEST_HANDS)

    def _add_text(self, headline: str, note: str) -> None:
        self._controls.label(headline, _HEADLINE, self._top, "center")
        self._controls.paragraph(note, PAPER_NOTE, self._foot, "center")
