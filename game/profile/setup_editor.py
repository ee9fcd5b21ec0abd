"""Changing how a table is set up before a game. Every change is remembered at once."""

from dataclasses import replace

from game.engine.rules import RuleValue
from game.engine.setup import Setup
from game.people.seating import computer_seat
from game.profile.profile import Profile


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
    def changed_rules(self) -> list[str]:
        """The house rules that aren't as usual."""
        chosen = self.setup.rules.house_rules()
        return [rule for rule, value in self._usual_rules.items() if chosen[rule] != value]

    def set_seats(self, setup: Setup) -> None:
        tables, before = self._profile.tables, self.setup.people
        tables.remember(setup)
        if (table := self.setup).you is not None and table.people != before:
            tables.set_solo_player(self._profile.people.roster.at(table.seats[table.you]))

    def set_rule(self, rule: str, value: RuleValue) -> None:
        self._set_rules({rule: value})

    def reset_rules(self) -> None:
        self._set_rules(self._usual_rules)

    def set_seat_count(self, count: int) -> None:
        """Drop the last seats, or have the computer fill new ones."""
        seats = (*self.setup.seats, *[computer_seat(self.setup.rules)] * count)[:count]
        self._profile.tables.remember(Setup(replace(self.setup.rules, seats=count), seats))

    def _set_rules(self, changes: dict[str, RuleValue]) -> None:
        """Change house rules, which are the same for a game alone and with friends."""
        stored = self._profile.tables.setup_for(self.game)
        self._profile.tables.remember(replace(stored, rules=stored.rules.with_house_rules(changes)))

    @property
    def _usual_rules(self) -> dict[str, RuleValue]:
        return type(self.setup.rules)().house_rules()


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
