"""The sheet of a record that has a person's games with the regulars, and with friends."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.challenges import Standing
from game.engine.setup import Regular
from game.people.roster import Person
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import draw_regular
from game.ui.scenes.club.wording import games_won
from game.ui.scenes.night.summary import open_past_night
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BODY, PAPER_BODY, PAPER_HEADING, PAPER_LABEL

_FACE, _NAME_WIDTH = 30, 170


def add_rivals(
    controls: Controls, sheet: FRect, words: Translator, standings: Sequence[Standing]
) -> None:
    """Add a line for each regular, the strongest at the top."""
    in_pairs = [each for each in standings if each.ladder.rules.has_partners]
    heading, *lines = column(inset(sheet, 16, 8), 1 + len(Regular), gap=0)
    titles = [words(f"club.against_{each.ladder.rules.game}") for each in standings]
    titles += [words("club.as_partner")] * len(in_pairs)
    face, name, cells = _parts(heading)
    controls.label(words("stats.games"), PAPER_HEADING, face.union(name))
    _add_cells(controls, cells, titles, PAPER_HEADING)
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


def add_friends(app: App, controls: Controls, rect: FRect, person: Person) -> None:
    """Name a person's best partner and their rival among friends, once they have had a night."""
    words, tonight = app.profile.words, app.profile.tonight
    if nights := tonight.past_nights(person):
        text, button = row(rect, [FILL, 220])
        found = {"partner": tonight.best_partner(person), "rival": tonight.rival(person)}
        lines = (
            words(f"record.{key}", name=each.who.name, won=each.won, lost=each.lost)
            for key, each in found.items()
            if each
        )
        controls.paragraph("\n".join(lines), BODY, text, "midleft")
        controls.button(words("record.nights"), button, partial(open_past_night, app, nights[0]))
