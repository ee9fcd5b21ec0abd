"""The night that is going on, as the window has it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.night import night as nights
from game.night.night import Night
from game.night.queries import read_night, write_night
from game.people.people import People
from game.people.roster import Person
from game.play.series import NightScore, Series, night_scores
from game.storage.formats.series import NightGame, Participant
from game.storage.store import Store
from game.storage.stored_value import DatabaseValue

_as_now = lru_cache(maxsize=1)(nights.as_now)  # pages ask for it many times a frame


class Tonight:
    """One night, across both games and any restarts, from its first deal until it is ended.

    `rules_for` gives the house rules that a game was last set up with.
    """

    def __init__(self, store: Store, people: People, rules_for: Callable[[str], Rules]) -> None:
        self._stored = DatabaseValue(store, Night(), read_night, write_night)
        self._people, self._rules_for = people, rules_for

    @property
    def night(self) -> Night:
        return _as_now(self._stored.value, self._people.roster)

    @property
    def has_begun(self) -> bool:
        return bool(self.night.night_id)

    @property
    def here(self) -> list[Person]:
        return self._look_up(self.night.people)

    @property
    def waiting(self) -> list[Person]:
        return self._look_up(self.night.waiting)

    @property
    def table(self) -> Setup:
        """The next game's table, with the house rules as they now are."""
        table = self.night.table or self._with_game_chosen(self.night, next(iter(GAMES))).table
        assert table is not None, "choosing a game lays the table"
        rules = replace(self._rules_for(table.rules.game), seats=len(table.seats))
        return self._people.roster.labelled(replace(table, rules=rules))

    def named(self, table: Setup) -> Setup:
        """Return a table as it would be dealt. The computer has nobody's name who has been here."""
        been_here = self._look_up((*self.night.people, *self.night.sat_down))
        return self._people.named(table, taken=[person.name for person in been_here])

    def scores(self) -> list[NightScore]:
        """Return how the night has gone for everyone who has sat down, the best first."""
        night, you = self.night, self._people.name_for_unnamed
        players = self._look_up(night.sat_down)
        known = [NightScore(Participant(person.name or you, person.id)) for person in players]
        return night_scores(night.games, known)

    def includes(self, series: Series) -> bool:
        return series.night is not None and series.night.night_id == self.night.night_id

    # Changes

    def set_people(self, people: Sequence[Person]) -> None:
        for person in people:
            self._people.enrol(person)
        self._change(partial(nights.with_people, here=[person.id for person in people]))
        self._change(partial(nights.with_table, table=self.table))

    def set_table(self, table: Setup) -> None:
        self._change(partial(nights.with_table, table=self._people.seat(table)))

    def choose_game(self, game: str) -> None:
        if game != self.table.rules.game:
            self._change(partial(self._with_game_chosen, game=game))

    def set_seat_count(self, count: int) -> None:
        self._change(partial(nights.with_rules, rules=replace(self.table.rules, seats=count)))

    def begin_game(self, table: Setup) -> Series:
        """Number the next game, and return its series."""
        new_id, table = (
            secrets.token_hex(8),
            self._people.seat(self.named(self._people.seat(table))),
        )

        def begun(old: Night) -> Night:
            night = replace(nights.with_table(old, table), seat_changes=0)
            return replace(night, night_id=old.night_id or new_id, dealt=old.dealt + 1)

        self._change(begun)
        night = self.night
        return Series.after(night.games, table, NightGame(night.night_id, night.dealt))

    def end(self) -> None:
        """End the night. The same people are ticked for the next."""
        self._change(lambda old: Night(people=old.people))

    def _with_game_chosen(self, night: Night, game: str) -> Night:
        """Lay that game's table, with the number of seats nearest to the number of people."""
        rules = self._rules_for(game)
        seats = min(rules.seat_counts, key=lambda count: abs(count - len(night.people)))
        return nights.with_rules(night, replace(rules, seats=seats))

    def _look_up(self, ids: Sequence[str]) -> list[Person]:
        return [self._people.roster.person(each) for each in ids]

    def _change(self, how: Callable[[Night], Night]) -> None:
        roster = self._people.roster
        self._stored.change(lambda stored: how(nights.as_now(stored, roster)))
