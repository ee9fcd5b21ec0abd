"""A person's record with each of the regulars."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.challenges import Standing
from game.engine.setup import Regular
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import draw_regular
from game.ui.scenes.club.wording import games_won
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import NOTE, PAPER_BODY, PAPER_HEADING, PAPER_LABEL

_FACE, _NAME_WIDTH = 32, 150


class HeadToHeadScene(IndexedPage):
    """A sheet with a line for each regular, the strongest at the top."""

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("club.record"))
        if standings := self.read(self.app.profile.challenges.standings, self._person):
            self._add_sheet(controls, body, list(standings.values()))
        if not self.add_progress(controls, footer.left_and_middle):
            controls.paragraph(words("club.counted"), NOTE, footer.left_and_middle, "midleft")
        footer.add_right(words("setup.done"), self.back)

    def _add_sheet(self, controls: Controls, sheet: FRect, standings: list[Standing]) -> None:
        words = self.words
        in_pairs = [each for each in standings if each.ladder.rules.has_partners]
        controls.picture(draw_large_paper, sheet)
        heading, *lines = column(inset(sheet, 16, 8), 1 + len(Regular), gap=0)
        titles = [words(f"club.against_{each.ladder.rules.game}") for each in standings]
        titles += [words("club.as_partner")] * len(in_pairs)
        _add_cells(controls, _parts(heading)[-1], titles, PAPER_HEADING)
        for regular, line in zip(reversed(Regular), lines, strict=True):
            colour = INK if line is lines[0] else RULED
            controls.picture(Canvas.rule, line.left, line.top, line.width, colour)
            face, name, cells = _parts(line)
            controls.picture(draw_regular, regular, face)
            controls.label(name_of(regular), PAPER_LABEL, name)
            records = [each.against(regular) for each in standings]
            records += [each.with_partner(regular) for each in in_pairs]
            _add_cells(controls, cells, [games_won(words, each) for each in records], PAPER_BODY)


def _parts(line: FRect) -> list[FRect]:
    return row(line, [_FACE, _NAME_WIDTH, FILL])


def _add_cells(controls: Controls, rect: FRect, texts: Sequence[str], style: TextStyle) -> None:
    for text, place in zip(texts, row(rect, len(texts)), strict=True):
        controls.label(text, style, place, "center")
