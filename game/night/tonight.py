"""The night that is going on, kept in its file, and following the games that belong to it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.events import Events
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.night import night as nights
from game.play.hot_seat import HotSeat
from game.play.series import Series
from game.storage.formats.night import Night
from game.storage.formats.series import NightGame
from game.storage.stored_value import StoredValue


class Tonight:
    """One night, across both games and any restarts, from its first deal until it is ended."""

    def __init__(self, stored: StoredValue[Night], rules_for: Callable[[str], Rules]) -> None:
        """`rules_for` gives the house rules that a game was last set up with."""
        self._stored, self._rules_for = stored, rules_for

    @property
    def night(self) -> Night:
        return self._stored.value

    @property
    def has_begun(self) -> bool:
        return bool(self.night.night_id)

    @property
    def waiting(self) -> list[str]:
        return nights.waiting(self.night)

    @property
    def table(self) -> Setup:
        """The next game's table, with the house rules as they now are."""
        table = self.night.table or self._with_game_chosen(self.night, next(iter(GAMES))).table
        assert table is not None, "choosing a game lays the table"
        return replace(
            table, rules=replace(self._rules_for(table.rules.game), seats=len(table.seats))
        )

    @property
    def table_in_play(self) -> Setup | None:
        """The table of the last game to be dealt, until that is won."""
        night = self.night
        return night.table if night.dealt and night.dealt not in night.counted else None

    def includes(self, series: Series) -> bool:
        return series.night is not None and series.night.night_id == self.night.night_id

    # Between games

    def set_people(self, names: Sequence[str]) -> None:
        self._stored.change(partial(nights.with_people, here=tuple(names)))
        self.set_table(self.table)

    def set_table(self, table: Setup) -> None:
        self._change(partial(nights.with_table, table=table))

    def choose_game(self, game: str) -> None:
        if game != self.table.rules.game:
            self._change(partial(self._with_game_chosen, game=game))

    def set_seat_count(self, count: int) -> None:
        self._change(partial(nights.with_rules, rules=replace(self.table.rules, seats=count)))

    def rename(self, old: str, new: str) -> None:
        self._change(partial(nights.with_name_changed, old=old, new=new))

    def end(self) -> None:
        """The same people are ticked for the next night."""
        self._change(lambda old: Night(people=old.people))

    # Games

    def begin_game(self, table: Setup) -> Series:
        """Number the next game, whose seats all have their names."""
        new_id = secrets.token_hex(8)

        def begun(old: Night) -> Night:
            night = nights.with_table(old, table)
            return replace(night, night_id=old.night_id or new_id, dealt=old.dealt + 1)

        self._change(begun)
        night = self.night
        return Series.after(night.games, table, NightGame(night.night_id, night.dealt))

    def follow(self, hot_seat: HotSeat) -> None:
        """If the game is one of tonight's, note who sits down at it, and its result."""
        followed: Series | None = None

        def note(_: Events) -> None:
            nonlocal followed
            series, before = hot_seat.series, followed
            followed = series
            if series != before and self.includes(series):
                reseated = before is not None and before.setup != series.setup
                won = hot_seat.view.game_result is not None
                self._change(partial(_following, series=series, reseated=reseated, won=won))

        hot_seat.listen(note)
        note(())

    def _with_game_chosen(self, night: Night, game: str) -> Night:
        """With the number of seats that is nearest to the number of people."""
        rules = self._rules_for(game)
        seats = min(rules.seat_counts, key=lambda count: abs(count - len(night.people)))
        return nights.with_rules(night, replace(rules, seats=seats))

    def _change(self, how: Callable[[Night], Night]) -> None:
        if how(self.night) != self.night:
            self._stored.change(how)


def _following(night: Night, series: Series, *, reseated: bool, won: bool) -> Night:
    if series.night is None or series.night.night_id != night.night_id:
        return night  # another window has ended it
    number = series.night.number
    if number in night.counted:
        return night
    if number == night.dealt and (reseated or won):
        night = nights.with_table(night, series.setup)
    night = nights.with_players(night, series.setup)
    return nights.with_game(night, number, series.games[-1]) if won else night
