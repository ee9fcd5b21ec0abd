"""The names, colours and faces of the players at a table, and of the people on the roster."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pygame import FRect, Surface

from game.ai.regulars.listing import regular_in
from game.engine.setup import Regular, Setup
from game.people.roster import OwnColour, Person, Roster
from game.profile.profile import Profile
from game.storage.formats.person_ids import listed_name
from game.storage.formats.preferences import Preferences
from game.storage.formats.seating import EarlierSeats
from game.text.names import LONGEST_NAME, shorten
from game.text.translator import Translator
from game.ui.paint import portraits, text_sprites
from game.ui.paint.art import draw_art
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, SIDES, Colour
from game.ui.paint.portraits import Expression, Gaze
from game.ui.tween import XY

_NAME_IN_A_PHRASE = 14  # letters: any more and a name crowds out what is said of it
_OWN_COLOURS: dict[OwnColour, Colour] = dict(
    zip(OwnColour, (*SIDES, (164, 230, 140), (255, 166, 104)), strict=True)
)

_WOOD, _DARK_WOOD = (143, 81, 44), (92, 48, 26)


@dataclass(frozen=True)
class Players:
    """A set-up as the screen shows it. `quiet` players make no table talk."""

    language: str
    setup: Setup
    quiet: bool = False
    roster: Roster = field(default_factory=Roster)
    earlier: tuple[EarlierSeats, ...] = ()  # in the hand on show

    @cached_property
    def words(self) -> Translator:
        return self._words_at(
            self.setup, [(e.turns, self._words_at(e.setup)) for e in self.earlier]
        )

    def _words_at(self, table: Setup, earlier: Sequence[tuple[int, Translator]] = ()) -> Translator:
        names, you = [text_sprites.drawable(name) for name in table.names], self.setup.you
        if you in self.setup.players_changed_in(table):
            you = None
        return Translator(self.language, names, you, _NAME_IN_A_PHRASE, earlier)

    def is_computer(self, seat: int) -> bool:
        return not self.setup.seats[seat].is_human

    def who_plays(self, seat: int) -> str:
        """Return a computer seat's name, with its level or with the regular who is standing in."""
        words, sitting = self.words, self.setup.seats[seat]
        if regular_in(sitting):
            return words.names[seat]
        return f"{words.names[seat]}  ·  {words(f'player.{sitting.player}')}"

    def talkers(self, preferences: Preferences) -> list[int]:
        seats = range(self.setup.rules.seats)
        talking = preferences.talk == "on" and not self.quiet
        return list(filter(self.is_computer, seats)) if talking else []

    def colour(self, seat: int) -> Colour:
        """Return the colour of the seat's side."""
        return self._side_colours[self.setup.rules.side_of(seat)]

    def face_at(self, seat: int) -> int | Regular:
        return regular_in(self.setup.seats[seat]) or self._faces[seat]

    def portrait(self, seat: int, diameter: float, rim: Colour) -> Surface:
        """Return a seat's round portrait, that many pixels across."""
        own = self._people[seat].colour
        ground = _OWN_COLOURS[own] if own else rim
        return portraits.portrait(self.face_at(seat), max(4, round(diameter)), ground, rim)

    def draw_face(self, canvas: Canvas, seat: int, at: XY, radius: float, rim: Colour) -> None:
        """Draw a seat's portrait."""
        canvas.picture(self.portrait(seat, 2 * radius * canvas.scale, rim), at)

    @cached_property
    def _people(self) -> list[Person]:
        """Whose looks each seat has. The computer keeps those of a person whom it plays for."""
        return [self.roster.at(seat) for seat in self.setup.seats]

    @cached_property
    def _faces(self) -> list[int]:
        by_name = portraits.cast([listed_name(name) for name in self.words.full_names])
        pairs = zip(self._people, by_name, strict=True)
        return [face if person.face is None else person.face for person, face in pairs]

    @cached_property
    def _side_colours(self) -> dict[int, Colour]:
        """Each side's colour: one of its people's own if that is free, or else a usual one."""
        rules, colours = self.setup.rules, dict[int, Colour]()
        for seat, person in enumerate(self._people):
            if person.colour and _OWN_COLOURS[person.colour] not in colours.values():
                colours.setdefault(rules.side_of(seat), _OWN_COLOURS[person.colour])
        for side in range(len(rules.sides)):
            free = (colour for colour in (SIDES[side], *SIDES) if colour not in colours.values())
            if side not in colours:
                colours[side] = next(free)
        return colours


# A scene asks for its players on every frame, and a translator is slow to make.
_kept_players = lru_cache(maxsize=8)(Players)


def players_at(
    profile: Profile, setup: Setup, *, quiet: bool = False, earlier: tuple[EarlierSeats, ...] = ()
) -> Players:
    return _kept_players(profile.language, setup, quiet, profile.people.roster, earlier)


def shown_name(words: Translator, person: Person) -> str:
    if not listed_name(person.name):
        return words("seat.you")
    name = shorten(text_sprites.drawable(person.name).strip(), LONGEST_NAME)
    return name or words("stats.nameless")


def face_of(person: Person) -> int:
    return portraits.cast([listed_name(person.name)])[0] if person.face is None else person.face


def colour_of(person: Person) -> Colour:
    return _OWN_COLOURS[person.colour] if person.colour else BRASS


def draw_figure(
    canvas: Canvas,
    who: int | Regular,
    rect: FRect,
    expression: Expression = Expression.CALM,
    shirt: Colour | None = None,
    gaze: Gaze = Gaze.AHEAD,
) -> None:
    """Draw someone from the waist up, as tall as `rect` and standing on its bottom edge."""
    height = max(4, round(rect.height * canvas.scale))
    picture = portraits.figure(who, height, expression, shirt, gaze)
    canvas.blit(picture, picture.get_rect(midbottom=canvas.pixel(rect.midbottom)).topleft)


def draw_person(canvas: Canvas, person: Person, rect: FRect) -> None:
    """Draw a portrait away from any table, as large as fits."""
    colour = colour_of(person)
    side = max(4, round(min(rect.size) * canvas.scale))
    picture = portraits.portrait(face_of(person), side, colour, colour)
    canvas.picture(picture, rect.center)


def draw_regular(canvas: Canvas, regular: Regular, rect: FRect) -> None:
    """Draw a regular's portrait away from any table, as large as fits."""
    side = max(4, round(min(rect.size) * canvas.scale))
    canvas.picture(portraits.portrait(regular, side, BRASS, BRASS), rect.center)


def picture_of(who: Person | Regular) -> Callable[[Canvas, FRect], None]:
    """Return what draws somebody's face on a button."""
    if isinstance(who, Person):
        return lambda canvas, rect: draw_person(canvas, who, rect)
    return lambda canvas, rect: draw_regular(canvas, who, rect)


def draw_at_the_window(canvas: Canvas, who: Person | Regular, rect: FRect) -> None:
    """Draw somebody leaning on a ledge at the foot of `rect`, with the sunset behind them."""
    arch = FRect(0, 0, (rect.height - 14) * 2 / 3, rect.height - 14).move_to(midtop=rect.midtop)
    figure = rect.move_to(height=arch.height * 0.78, bottom=arch.bottom + 1)
    draw_art(canvas, "arch", arch)
    if isinstance(who, Person):
        draw_figure(canvas, face_of(who), figure, Expression.PLEASED, colour_of(who))
    else:
        draw_figure(canvas, who, figure, Expression.PLEASED)
    draw_ledge(canvas, rect.move_to(height=14, top=arch.bottom))


def draw_ledge(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, _DARK_WOOD, 4)
    canvas.box(rect.move_to(height=rect.height * 0.55), _WOOD, 4)
