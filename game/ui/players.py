"""The names, colours and faces of the players at a table, and of the people on the roster."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pygame import FRect

from game.ai.regulars.listing import regular_in
from game.engine.setup import Regular, Setup
from game.people.roster import Member, OwnColour, Roster, listed_name
from game.profile.profile import Profile
from game.storage.formats.preferences import Preferences
from game.text.names import LONGEST_NAME, shorten
from game.text.translator import SPARE_NAMES, Translator
from game.ui.paint import portraits, text_sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, SIDES, Colour
from game.ui.tween import XY

_NAME_IN_A_PHRASE = 14  # letters: any more and a name crowds out what is said of it
_OWN_COLOURS: dict[OwnColour, Colour] = dict(
    zip(OwnColour, (*SIDES, (164, 230, 140), (255, 166, 104)), strict=True)
)


@dataclass(frozen=True)
class Players:
    """A set-up as the screen shows it. `quiet` players make no table talk."""

    language: str
    setup: Setup
    quiet: bool = False
    roster: Roster = field(default=Roster())

    @cached_property
    def words(self) -> Translator:
        names = [text_sprites.drawable(name) for name in self.setup.names]
        return Translator(self.language, names, self.setup.you, _NAME_IN_A_PHRASE)

    def is_computer(self, seat: int) -> bool:
        return not self.setup.seats[seat].is_human

    def who_plays(self, seat: int) -> str:
        """A computer seat's name, with its level or with the regular who is standing in."""
        words, sitting = self.words, self.setup.seats[seat]
        if regular_in(sitting):
            return words.names[seat]
        return f"{words.names[seat]}  ·  {words(f'player.{sitting.player}')}"

    def talkers(self, preferences: Preferences) -> list[int]:
        seats = range(self.setup.rules.seats)
        talking = preferences.talk == "on" and not self.quiet
        return list(filter(self.is_computer, seats)) if talking else []

    def colour(self, seat: int) -> Colour:
        """The colour of the seat's side."""
        return self._side_colours[self.setup.rules.side_of(seat)]

    def draw_face(self, canvas: Canvas, seat: int, at: XY, radius: float, rim: Colour) -> None:
        """Draw a seat's portrait."""
        own, side = self._members[seat].colour, max(4, round(2 * radius * canvas.scale))
        ground = _OWN_COLOURS[own] if own else rim
        face = regular_in(self.setup.seats[seat]) or self._faces[seat]
        picture = portraits.portrait(face, side, ground, rim)
        canvas.picture(picture, at)

    @cached_property
    def _members(self) -> list[Member]:
        seats = self.setup.seats
        return [
            Member(seat.name)
            if regular_in(seat)
            else member_for(self.roster, seat.name, computer=not seat.is_human)
            for seat in seats
        ]

    @cached_property
    def _faces(self) -> list[int]:
        by_name = portraits.cast([listed_name(name) for name in self.words.full_names])
        pairs = zip(self._members, by_name, strict=True)
        return [face if member.face is None else member.face for member, face in pairs]

    @cached_property
    def _side_colours(self) -> dict[int, Colour]:
        """A side has one of its people's own colours if that is free, and otherwise a usual one."""
        rules, colours = self.setup.rules, dict[int, Colour]()
        for seat, member in enumerate(self._members):
            if member.colour and _OWN_COLOURS[member.colour] not in colours.values():
                colours.setdefault(rules.side_of(seat), _OWN_COLOURS[member.colour])
        for side in range(len(rules.sides)):
            free = (colour for colour in (SIDES[side], *SIDES) if colour not in colours.values())
            if side not in colours:
                colours[side] = next(free)
        return colours


# A scene asks for its players on every frame, and a translator is slow to make.
_kept_players = lru_cache(maxsize=8)(Players)


def players_at(profile: Profile, setup: Setup, *, quiet: bool = False) -> Players:
    return _kept_players(profile.language, setup, quiet, profile.people.roster)


def member_for(roster: Roster, name: str, *, computer: bool) -> Member:
    """The computer keeps the looks of a person whom it plays for. A spare name has its own."""
    return Member(name) if computer and name in SPARE_NAMES else roster.member(name)


def shown_name(words: Translator, member: Member) -> str:
    if not listed_name(member.name):
        return words("seat.you")
    name = shorten(text_sprites.drawable(member.name).strip(), LONGEST_NAME)
    return name or words("stats.nameless")


def face_of(member: Member) -> int:
    return portraits.cast([listed_name(member.name)])[0] if member.face is None else member.face


def draw_member(canvas: Canvas, member: Member, rect: FRect) -> None:
    """A portrait away from any table, as large as fits."""
    colour = _OWN_COLOURS[member.colour] if member.colour else BRASS
    side = max(4, round(min(rect.size) * canvas.scale))
    picture = portraits.portrait(face_of(member), side, colour, colour)
    canvas.picture(picture, rect.center)


def draw_regular(canvas: Canvas, regular: Regular, rect: FRect) -> None:
    """A regular's portrait away from any table, as large as fits."""
    side = max(4, round(min(rect.size) * canvas.scale))
    canvas.picture(portraits.portrait(regular, side, BRASS, BRASS), rect.center)
