"""A picture of a table, whose chairs are pressed to seat someone: before a game, or during one."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.ai.regulars.listing import regular_in, regulars_for
from game.engine.setup import Regular, Setup
from game.people.roster import Person
from game.people.seating import with_person, with_regular
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.play_table import PlayTable
from game.ui.paint.portraits import Expression, Gaze
from game.ui.players import draw_figure, players_at
from game.ui.scenes.people.person import offer_of
from game.ui.scenes.people.pick import PickScene, RegularsOffer, tier_of
from game.ui.widgets.boxes import column, inset
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import PAPER_LABEL, PAPER_NOTE

_NAME, _ROLE = PAPER_LABEL._replace(size=20), PAPER_NOTE._replace(face="Regular")


class Occasion(Enum):
    """What the seats are being set for."""

    ALONE = auto()  # there is one person at most
    NIGHT = auto()
    IN_A_GAME = auto()  # a regular who takes a person's seat plays on in their name


class Chairs:
    """The picture of one set-up. Each change gives a new set-up to `changed`."""

    def __init__(
        self,
        app: App,
        setup: Setup,
        changed: Callable[[Setup], None],
        occasion: Occasion,
        may_sit: Callable[[str, int], bool] = lambda _person, _seat: True,
    ) -> None:
        self._may_sit = may_sit
        self._app, self._setup, self._changed, self._occasion = app, setup, changed, occasion
        profile = app.profile
        named = profile.tonight.named if occasion is Occasion.NIGHT else profile.people.named
        self._players = players_at(profile, named(setup))

    def build(self, controls: Controls, rect: FRect) -> None:
        """Lay the table out in `rect`, with a lone person in the nearest chair."""
        rules, names = self._setup.rules, self._players.words.names
        table = PlayTable(rect, rules.seats)
        seats = rules.seats_from(self._setup.you or 0 if self._occasion is Occasion.ALONE else 0)

        def draw_sitter(canvas: Canvas, chair: int, figure: FRect) -> None:
            seat, off_centre = seats[chair], figure.centerx - rect.centerx
            gaze = Gaze.LEFT if off_centre > 1 else Gaze.RIGHT if off_centre < -1 else Gaze.AHEAD
            face, shirt = self._players.face_at(seat), self._players.colour(seat)
            draw_figure(canvas, face, figure, Expression.PLEASED, shirt, gaze)

        controls.picture(table.draw, draw_sitter)
        for seat, chair in zip(seats, table.chairs, strict=True):
            controls.picture(_write_card, inset(chair.card, 6, 2), names[seat], self._role(seat))
            controls.button(names[seat], chair.place, partial(self._ask, seat), ButtonStyle.UNSEEN)

    def _role(self, number: int) -> str:
        """Say what a chair is to a lone person, or how well its computer plays."""
        words, seat = self._players.words, self._setup.seats[number]
        if seat.is_human and self._occasion is Occasion.NIGHT:
            return words(f"phones.place.{self._app.profile.phones.place_of(seat.person)}")
        if seat.is_human:
            return words("setup.you_sit" if number == self._setup.you else "setup.person")
        if number == self._partner:
            return words("ladder.your_partner")
        if regular := regular_in(seat):
            return tier_of(words, regular)
        return words("setup.played_by", player=words(f"player.{seat.player}"))

    @property
    def _partner(self) -> int | None:
        you = self._setup.you
        team = () if you is None else self._setup.rules.team_of(you)
        return next((seat for seat in team if seat != you), None)

    def _ask(self, number: int) -> None:
        app, setup, seat = self._app, self._setup, self._setup.seats[number]
        people, title = None, "setup.who"
        if self._occasion is not Occasion.ALONE or setup.you in (None, number):
            listed = [p for p in app.profile.people.roster.listed if self._may_sit(p.id, number)]
            people = offer_of(app, listed, partial(self._seat, number))
        else:
            title = "regulars.partner" if number == self._partner else "regulars.opponent"
        free = regulars_for(setup.rules.game)
        if self._occasion is Occasion.IN_A_GAME:  # nobody may come to know a second rack
            others = [each.player for each in setup.seats if each is not seat]
            free = tuple(regular for regular in free if regular not in others)
        regulars = RegularsOffer(free, partial(self._seat, number), regular_in(seat))
        if people or free:
            app.push(PickScene(app, app.profile.words(title), people, regulars if free else None))

    def _seat(self, number: int, who: Person | Regular) -> None:
        setup, seat = self._setup, self._setup.seats[number]
        if isinstance(who, Person):
            self._changed(with_person(setup, number, who))
        elif self._occasion is Occasion.IN_A_GAME and seat.person:
            self._changed(setup.with_seat(number, replace(seat, player=who)))
        else:
            self._changed(with_regular(setup, number, who))


def _write_card(canvas: Canvas, rect: FRect, name: str, role: str) -> None:
    """Write a place card. A long name takes both its lines."""
    if canvas.text_width(name, _NAME) > rect.width:
        canvas.paragraph(name, _NAME._replace(size=16), rect, "center")
        return
    upper, lower = column(rect, 2, gap=0)
    canvas.label(name, _NAME, upper, "center")
    canvas.label(role, _ROLE, lower, "center")
