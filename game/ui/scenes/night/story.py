"""A night told in words and faces, for its summary and for the picture that is saved of it."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.ai.regulars.listing import regular_named
from game.engine.setup import Regular
from game.night.moments import Moment
from game.night.standings import pair_scores
from game.people.roster import Roster
from game.play.series import NightScore
from game.storage.formats.series import Participant, PastGame
from game.text.translator import UNNAMED, Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GOLD, RED_INK, RIM, WELL
from game.ui.paint.text_sprites import drawable
from game.ui.players import draw_person, draw_regular, face_of
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.fitted_names import fitted_name
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import (
    BODY,
    HEADING,
    LINE,
    NOTE,
    PAPER_HEADING,
    PAPER_LABEL,
    PAPER_NOTE,
    TERM,
)

PLAYER_HEIGHT = 64

_MOST_WINNERS_NAMED, _MOST_BY_POINTS = 2, 4
_NAME_LENGTH = 14  # letters, where several names share a line
_PAIR_HEIGHT = 2 * LINE + 4


class Story:
    """Who won a night or a series of rematches, by games, by pairs and by points."""

    def __init__(
        self,
        language: str,
        roster: Roster,
        games: Sequence[PastGame],
        scores: Sequence[NightScore],
        day: date | None = None,
    ) -> None:
        self.games, self.scores, self._day = games, scores, day
        self.words, self._roster = Translator(language), roster
        most = max((each.won for each in scores), default=0)
        best = [each for each in scores if each.won == most]
        if len(best) == len(scores):
            best = []
        elif len(best) > _MOST_WINNERS_NAMED:  # points settle a crowded tie
            best = [each for each in best if each.points == best[0].points]
        self.best = best

    @property
    def title(self) -> str:
        count = len(self.best)
        if count > _MOST_WINNERS_NAMED:
            return self.words("summary.shared", count=count)
        if not count:
            return self.words("summary.even")
        words = self.words_for([each.who for each in self.best])
        return words("summary.best", seats=range(count), count=count)

    @property
    def dateline(self) -> str:
        games = self.words("summary.played", count=len(self.games))
        day = self._day and self.words("summary.day", date=self._day)
        return f"{day}  ·  {games}" if day else games

    def words_for(self, people: Sequence[Participant]) -> Translator:
        """Return words in which those people are the first seats.

        Everyone else follows, so that no name is shortened into another of the night's.
        """
        keys = {who.key for who in people}
        others = (each.who for each in self.scores if each.who.key not in keys)
        names = [drawable(each.name) for each in (*people, *others)]
        you = next((seat for seat, name in enumerate(names) if name in UNNAMED), None)
        return Translator(self.words.language, names, you, _NAME_LENGTH)

    def names_of(self, people: Sequence[Participant]) -> str:
        return self.words_for(people)("pad.side", seats=range(len(people)))

    def face_of(self, who: Participant) -> int | Regular:
        regular = None if who.person else regular_named(who.name)
        return regular or face_of(self._roster.person(who.person, who.name))

    def draw_player(self, canvas: Canvas, rect: FRect, player: NightScore) -> None:
        person = self._roster.person(player.who.person, player.who.name)
        face, text = row(rect, [rect.height, FILL], gap=12)
        name, facts = column(inset(text, 0, 4), 2, gap=0)
        if isinstance(regular := self.face_of(player.who), Regular):
            draw_regular(canvas, regular, face)
        else:
            draw_person(canvas, person, face)
        heading = HEADING._replace(colour=GOLD if player in self.best else CREAM)
        names = self.words_for([player.who]).full_names
        canvas.label(fitted_name(canvas, names, 0, heading, name.width), heading, name)
        record = self.words("summary.record", count=player.won, played=player.played)
        canvas.label(record, NOTE, facts)

    def draw_tables(self, canvas: Canvas, rect: FRect) -> None:
        """Draw a sheet with the best pairs, and those who scored the most."""
        words, inside = self.words, inset(rect, 18, 20)
        draw_large_paper(canvas, rect)
        by_points = sorted(self.scores, key=lambda each: -each.points)[:_MOST_BY_POINTS]
        pairs = pair_scores(self.games)
        room = inside.height - (LINE + 4) * (len(by_points) + 2) - 12
        pairs = pairs[: int(room // _PAIR_HEIGHT)]
        line = inside.move_to(height=LINE)
        if pairs:
            line = _draw_heading(canvas, words("summary.pairs"), line)
        for pair in pairs:
            canvas.label(self.names_of(pair.partners), PAPER_LABEL, line)
            points = words("summary.points", count=pair.points)
            record = f"{words('summary.pair_record', won=pair.won, played=pair.played)}, {points}"
            canvas.label(record, PAPER_NOTE, line.move(0, LINE - 2))
            line = line.move(0, _PAIR_HEIGHT)
        line = _draw_heading(canvas, words("summary.by_points"), line.move(0, 12 if pairs else 0))
        for player in by_points:
            name, figure = row(line, [FILL, 70])
            canvas.label(self.names_of([player.who]), PAPER_LABEL, name)
            canvas.label(
                str(player.points), PAPER_LABEL._replace(colour=RED_INK), figure, "midright"
            )
            line = line.move(0, LINE + 4)

    def draw_moment(self, canvas: Canvas, rect: FRect, moment: Moment) -> None:
        table = moment.table
        words = self.words_for([Participant.at(seat) for seat in table.seats])
        canvas.box(rect, WELL, 12, RIM)
        title, text = column(inset(rect, 14, 7), [LINE, FILL], gap=2)
        canvas.label(words(f"moment.{moment.kind}.title"), TERM, title)
        told = words(
            f"moment.{moment.kind}.told",
            seat=moment.seat,
            seats=table.rules.team_of(moment.seat),
            count=moment.count,
            other=moment.other,
            tile=moment.tile,
        )
        canvas.paragraph(told, BODY, text, "midleft")


def _draw_heading(canvas: Canvas, text: str, line: FRect) -> FRect:
    """Write a heading on a line of the sheet, and return the next line."""
    canvas.label(text, PAPER_HEADING, line)
    return line.move(0, LINE + 4)
