"""Changing how a table is set up before a game. Every change is remembered at once."""

from collections.abc import Iterable
from dataclasses import replace

from game.ai.levels import default_level
from game.engine.rules import RuleValue
from game.engine.setup import Computer, Level, Regular, Seat, Setup
from game.profile.profile import Profile
from game.text.translator import SPARE_NAMES

# The house rules that tables most often differ on, in the order that they are shown.
_MAIN_RULES = ("target", "first_opener", "next_opener", "tranca_tie", "blocked")


class SetupEditor:
    """The remembered set-up of one game, for playing alone."""

    def __init__(self, profile: Profile, game: str) -> None:
        self._profile, self._game = profile, game

    @property
    def setup(self) -> Setup:
        return self._profile.tables.solo_setup_for(self._game)

    @property
    def game(self) -> str:
        return self.setup.rules.game

    @property
    def named(self) -> Setup:
        """The table as it would be dealt, with a name for everyone."""
        return self._profile.people.named(self.setup)

    @property
    def main_rules(self) -> list[str]:
        return [rule for rule in _MAIN_RULES if rule in self.setup.rules.choices]

    @property
    def other_rules(self) -> list[str]:
        return [rule for rule in self.setup.rules.choices if rule not in _MAIN_RULES]

    @property
    def changed_other_rules(self) -> list[str]:
        chosen, usual = self.setup.rules.house_rules(), self._usual(self.other_rules)
        return [rule for rule, value in usual.items() if chosen[rule] != value]

    @property
    def named_computers(self) -> list[int]:
        """Computer seats with a typed name, which may have been meant for a friend."""
        seats = enumerate(self.setup.seats)
        levels = ((number, seat) for number, seat in seats if isinstance(seat.player, Level))
        return [number for number, seat in levels if seat.name not in ("", *SPARE_NAMES)]

    @property
    def ready_to_pair_up(self) -> Setup:
        """The table with its default names, since those go with the seat and not the player."""
        named = self.named
        if (you := named.you) is None:
            return named
        return named.with_seat(you, self.setup.seats[you])

    def set_seats(self, setup: Setup) -> None:
        tables, before = self._profile.tables, self.setup.people
        tables.remember(setup)
        if (table := self.setup).you is not None and table.people != before:
            tables.set_solo_player(self._profile.people.roster.at(table.seats[table.you]))

    def set_rule(self, rule: str, value: RuleValue) -> None:
        self._set_rules({rule: value})

    def reset_other_rules(self) -> None:
        self._set_rules(self._usual(self.other_rules))

    def set_seat_count(self, count: int) -> None:
        """Drop the last seats, or fill new ones with the computer: regulars, if any sit here."""
        seated = [seat.player for seat in self.setup.seats]
        if any(isinstance(player, Regular) for player in seated):
            joining: list[Computer] = [regular for regular in Regular if regular not in seated]
        else:
            joining = [default_level(self.game)] * count
        seats = (*self.setup.seats, *(Seat("", player) for player in joining))[:count]
        self._profile.tables.remember(Setup(replace(self.setup.rules, seats=count), seats))

    def _set_rules(self, changes: dict[str, RuleValue]) -> None:
        """Change house rules, which are the same for a game alone and with friends."""
        stored = self._profile.tables.setup_for(self.game)
        self._profile.tables.remember(replace(stored, rules=stored.rules.with_house_rules(changes)))

    def _usual(self, rules: Iterable[str]) -> dict[str, RuleValue]:
        usual = type(self.setup.rules)().house_rules()
        return {rule: usual[rule] for rule in rules}


class NightEditor(SetupEditor):
    """The next table of the night with friends, whichever game that is."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, profile.tonight.table.rules.game)

    @property
    def setup(self) -> Setup:
        return self._profile.tonight.table

    @property
    def named(self) -> Setup:
        return self._profile.tonight.named(self.setup)

    def set_seats(self, setup: Setup) -> None:
        self._profile.tonight.set_table(setup)

    def set_seat_count(self, count: int) -> None:
        self._profile.tonight.set_seat_count(count)

    def _set_rules(self, changes: dict[str, RuleValue]) -> None:
        if "target" in changes:
            self._profile.tonight.shorten_games(wanted=False)
        super()._set_rules(changes)
