"""The first sheet of a record: whom a person plays like, and what costs them most."""

from functools import partial

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.judging.own_hands import Progress
from game.judging.progress.placing import FEWEST_HANDS
from game.lessons.themes import lesson_for, title_key
from game.ui.app import App
from game.ui.paint.colours import RED_INK
from game.ui.scenes.record import pictures
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    LINE,
    NOTE,
    PAPER_BODY,
    PAPER_HEADING,
    PAPER_LABEL,
    PAPER_NOTE,
    SMALL_BUTTON_TEXT,
)

_HEADLINE = PAPER_HEADING._replace(size=26)
_BUTTON_WIDTH, _JUDGE_WIDTH, _STOP_WIDTH = 136, 460, 140


class LevelSheet:
    """Lays out one person's progress at one game."""

    def __init__(self, app: App, controls: Controls, progress: Progress) -> None:
        self._app, self._controls, self._progress = app, controls, progress
        self._words, self._report = app.profile.words, progress.report

    def add(self, sheet: FRect) -> None:
        level, costs = column(inset(sheet, 24, 12), [FILL, LINE + 3 * (CONTROL_HEIGHT + 6) + 6])
        if not self._report.kinds:
            level = centred(level.union(costs), height=level.height)
        self._add_level(level)
        if self._report.kinds:
            self._add_costs(costs)

    def _add_level(self, rect: FRect) -> None:
        words, controls, place = self._words, self._controls, self._report.place
        headline, picture, note = column(rect, [LINE + 12, FILL, 2 * LINE], gap=2)
        if place:
            names = {"lowest": name_of(place.lowest), "highest": name_of(place.highest)}
            said = words("progress.plays_like", name=name_of(place.regular))
            explained = words("progress.place_note", count=place.hands, **names)
        else:
            hands, said = self._report.hands, words("progress.who")
            key = "progress.needs_hands" if hands < FEWEST_HANDS else "progress.needs_choices"
            explained = words(key, count=hands, needed=FEWEST_HANDS)
        controls.label(said, _HEADLINE, headline, "center")
        controls.picture(pictures.draw_ladder, picture, place)
        controls.paragraph(explained, PAPER_NOTE, note, "center")

    def _add_costs(self, rect: FRect) -> None:
        words, controls, kinds = self._words, self._controls, self._report.kinds
        navigator, person, game = self._app.navigator, self._progress.person, self._progress.game
        heading, *lines = column(rect, [LINE, *[CONTROL_HEIGHT] * len(kinds)], gap=6)
        controls.label(words("progress.costliest"), PAPER_HEADING, heading)
        for kind, line in zip(kinds, lines, strict=True):
            name, bar, cost, *buttons = row(line, [310, FILL, 124, _BUTTON_WIDTH, _BUTTON_WIDTH])
            controls.label(words(title_key(game, kind.theme)), PAPER_LABEL, name)
            length = bar.width * kind.cost / kinds[0].cost
            controls.picture(pictures.draw_bar, bar.move_to(width=length), RED_INK)
            controls.label(words("progress.points", count=round(kind.cost)), PAPER_BODY, cost)
            presses = {
                "progress.lesson": partial(navigator.take_lesson, lesson_for(game, kind.theme)),
                "progress.puzzles": partial(navigator.solve_puzzles, person, game, kind.theme),
            }
            for (key, press), place in zip(presses.items(), buttons, strict=True):
                controls.button(words(key), place, press, size=SMALL_BUTTON_TEXT)


def add_judging(app: App, controls: Controls, rect: FRect, progress: Progress) -> None:
    """Say what is being judged, or offer to judge the person's earlier games."""
    words, judging = app.profile.words, app.profile.judging
    if to_come := len(judging.backlog.saves):
        stop, note = row(rect, [_STOP_WIDTH, FILL], gap=20)
        controls.button(words("progress.stop"), stop, partial(judging.judge_saves, []))
        controls.paragraph(words("progress.judging_games", count=to_come), NOTE, note, "midleft")
    elif progress.waiting and not judging.is_idle:
        said = words("progress.judging_hands", count=progress.waiting)
        controls.paragraph(said, NOTE, rect, "midleft")
    elif saves := progress.earlier_saves:
        button, note = row(rect, [_JUDGE_WIDTH, FILL], gap=20)
        label = words("progress.judge", count=len(saves))
        controls.button(label, button, partial(judging.judge_saves, saves))
        controls.paragraph(words("progress.judge_note"), NOTE, note, "midleft")
