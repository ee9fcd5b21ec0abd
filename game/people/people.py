"""The people who play here, as the window has them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.setup import Setup
from game.people import queries, seating, totals
from game.people.roster import Person, Roster
from game.people.totals import TotalsByGame
from game.storage.formats.person_ids import listed_name
from game.storage.store import Store
from game.storage.stored_value import DatabaseValue
from game.text.translator import Translator


class People:
    """The roster and its changes, which show at once. `results` and `totals` wait for the disk."""

    def __init__(
        self, store: Store, words: Callable[[], Translator], on_change: Callable[[], None]
    ) -> None:
        self._store, self._words, self._on_change = store, words, on_change
        self._roster = DatabaseValue(store, Roster(), queries.read_roster, queries.write_roster)

    @property
    def roster(self) -> Roster:
        return self._roster.value

    @property
    def name_for_unnamed(self) -> str:
        return self._words()("seat.you")

    def put(self, person: Person) -> None:
        """Add someone, or change their name or their choices."""
        self._change(partial(Roster.with_person, person=person))

    def enrol(self, person: Person) -> None:
        """Add someone unless they are on the roster."""
        newcomer = replace(person, name=listed_name(person.name))
        self._change(partial(Roster.with_newcomer, person=newcomer))

    def remove(self, person: Person) -> None:
        """Take someone off the lists. Merging them into another brings back all they have done."""
        self.put(replace(person, removed=True))

    def merge(self, person: Person, into: Person) -> None:
        self._change(partial(Roster.merged, person_id=person.id, into=into.id))

    # Tables

    def at_table(self, setup: Setup) -> Setup:
        """Return a table that is yet to be dealt, with its people as they now are."""
        return seating.with_nobody_twice(seating.identified(setup, self.roster), self.roster)

    def named(self, setup: Setup, taken: Sequence[str] = ()) -> Setup:
        """Return such a table as it would be dealt. The computer has none of the `taken` names."""
        with_names = seating.named(self.at_table(setup), self.name_for_unnamed, taken)
        return seating.identified(with_names, self.roster)

    def seat(self, setup: Setup) -> Setup:
        """Say who the people at a table are, and put any strangers on the roster.

        Someone unnamed is put there before they sit with others, where they are lent a name.
        """
        setup = seating.identified(setup, self.roster)
        for number in setup.humans:
            seat = setup.seats[number]
            if listed_name(seat.name) or (seat.person and setup.you is None):
                self.enrol(self.roster.at(seat))
        return self.roster.labelled(setup)

    # On the disk's thread

    def results(self) -> list[tuple[Person, TotalsByGame]]:
        """Return everyone who has finished a hand, the latest to play first."""
        return self._store.read(totals.of_everyone)

    def totals(self, person: Person) -> TotalsByGame:
        return self._store.read(partial(totals.of_person, person_id=person.id))

    def _change(self, how: Callable[[Roster], Roster]) -> None:
        before = self.roster
        self._roster.change(how)
        if self.roster != before:
            self._on_change()
