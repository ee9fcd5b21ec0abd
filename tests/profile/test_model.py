"""Random lives of one data folder, checked against a plain model of who did what.

The model knows people only as numbers. It is told what happens at the table, and never reads the
database, so the two agree only if no name, merge, kill or damage has misled the program.
"""

from collections import Counter
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

import pytest

from game.engine.setup import Seat, Setup
from game.engine.variants.longana import Longana
from game.people.roster import Person
from game.phones.requests import Join
from game.saves.saved_games import SaveKind
from game.storage.archive import write_archive
from tests.support.data_folders import DATABASE, full_disk, open_profile
from tests.support.games import take_turn

NAMES = ("Luis", "luis", "Ana", "Pepe", "José", "Cuca", "李明")
RULES = Longana(seats=2, target=40)
STEPS = 60


@dataclass
class Model:
    """What should be known: each id's owner, each owner's name, and what each id has done."""

    owners: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)
    played: Counter = field(default_factory=Counter)  # by id and figure
    answers: Counter = field(default_factory=Counter)  # by id

    def records(self):
        found = {owner: Counter() for owner in self.names}
        for (person, figure), times in self.played.items():
            found[self.owners[person]][figure] += times
        for person, times in self.answers.items():
            found[self.owners[person]]["drills"] += times
        return {self.names[owner]: +figures for owner, figures in found.items()}


@dataclass
class Phone:
    """A page's connection, which notes whose rack it was last sent."""

    owner: str
    seat: int | None = None

    def admit(self):
        pass

    def send(self, message):
        if message["type"] == "view":
            self.seat = message["you"]

    def close(self):
        self.seat = None


class Life:
    """The program and its model, and each thing that can happen to them."""

    def __init__(self, folder, seed):
        self.folder, self.rng, self.ids = folder, Random(seed), (f"id{n}" for n in count())
        self.model, self.archived = Model(), None
        self.outage, self.on_disk = None, None  # the model as it was when the disk filled
        self.launch()

    def launch(self):
        self.profile, self.game, self.phone = open_profile(self.folder / "data"), None, None
        self.profile.saved_games._seeds = self.rng
        self.profile.phones._start = lambda: None  # no phone needs a server to be sent its view

    def somebody(self, other_than=()):
        owners = [each for each in self.model.names if each not in other_than]
        return self.profile.people.roster.person(self.rng.choice(owners)) if owners else None

    def free_name(self):
        taken = {name.casefold() for name in self.model.names.values()}
        return self.rng.choice([n for n in NAMES if n.casefold() not in taken] or [next(self.ids)])

    def seated(self):
        return [self.model.owners[person] for person in self.game.hot_seat.setup.people]

    # People

    def add(self):
        self.profile.people.put(person := Person(self.free_name(), next(self.ids)))
        self.model.owners[person.id], self.model.names[person.id] = person.id, person.name

    def rename(self):
        if person := self.somebody():
            self.model.names[person.id] = name = self.free_name()
            self.profile.people.put(replace(person, name=name))

    def merge(self):
        if (gone := self.somebody()) and (kept := self.somebody([gone.id])):
            self.profile.people.merge(gone, into=kept)
            del self.model.names[gone.id]
            owners = self.model.owners
            owners |= {each: kept.id for each in owners if owners[each] == gone.id}

    def answer(self):
        if person := self.somebody():
            drill = self.profile.exercises.next_drill(person, "longana")
            self.profile.exercises.note_drill(person, drill, right=True)
            self.model.answers[person.id] += 1

    # Games

    def deal(self):
        if first := self.somebody():
            second = self.somebody([first.id])
            seats = (first.seat, second.seat if second else Seat("", "botagorda"))
            self.sit_down(self.profile.start(Setup(RULES, seats)))

    def resume(self):
        if games := list(self.profile.saved_games.games(SaveKind.UNFINISHED)):
            self.sit_down(self.rng.choice(games).resume())

    def sit_down(self, game):
        self.game, self.phone = game, None
        self.profile.attend(game)

    def play(self):
        if not self.game:
            self.deal()
        for _ in range(self.rng.randrange(40) if self.game else 0):
            hot_seat = self.game.hot_seat
            if hot_seat.view.game_result:
                return
            self.take_a_turn(hot_seat)
            if (result := hot_seat.view.result) is None:
                continue
            for seat in hot_seat.setup.humans:
                person, won = hot_seat.setup.seats[seat].person, hot_seat.view.game_result
                figures = {"hands": 1, "hands_won": result.winner == seat, "games": bool(won)}
                self.model.played.update({(person, key): n for key, n in figures.items()})

    def take_a_turn(self, hot_seat):
        session, seat = self.game._session, hot_seat.to_act
        if seat in hot_seat.setup.humans and not hot_seat.view.result:
            session.act(seat, session.view(seat).legal[0])
        else:
            take_turn(hot_seat)

    def change_seats(self):
        if self.game and (newcomer := self.somebody(self.seated())):
            hot_seat = self.game.hot_seat
            if not hot_seat.view.game_result:
                hot_seat.reseat(hot_seat.setup.with_seat(0, newcomer.seat).seats)

    def pair_a_phone(self):
        if self.game:
            reception = self.profile.phones.reception
            self.phone = Phone(owner=self.game.hot_seat.setup.seats[0].person)
            reception.pairings.make_link(self.phone.owner)
            link = reception.pairings.links[self.phone.owner]
            reception.join(self.phone, Join(next(self.ids), link, None))
            assert self.phone.seat == 0

    # The disk

    def fill_or_free_the_disk(self):
        if self.outage:
            self.free_the_disk()
            self.profile.store.retry()
        else:
            self.outage, self.on_disk = ExitStack(), deepcopy(self.model)
            self.outage.enter_context(full_disk())

    def free_the_disk(self):
        if self.outage:
            self.outage.close()
        self.outage = None

    def quit(self):
        self.free_the_disk()
        self.profile.close()
        self.launch()

    def kill(self):
        if self.outage:
            self.model = self.on_disk
        self.free_the_disk()
        self.profile.store.let_go()
        self.launch()

    def damage(self):
        """After a clean close, some hands are played that only their saves will know of."""
        self.quit()
        self.play()
        self.profile.store.let_go()
        database = self.folder / "data" / DATABASE
        self.rng.choice([database.unlink, lambda: database.write_text("oops")])()
        self.launch()

    def back_up(self):
        if not self.outage:
            write_archive(self.profile.store, self.folder / "all.zip")
            self.archived = deepcopy(self.model)

    def restore(self):
        if self.archived and not self.outage:
            self.profile.restore(self.folder / "all.zip")
            self.profile.leave_game()
            self.model, self.game, self.phone = deepcopy(self.archived), None, None

    # What must hold

    def check_the_records(self):
        found = {}
        for person in self.profile.people.roster.listed:
            totals = self.profile.people.totals(person)["longana"]
            figures = {key: getattr(totals, key) for key in ("hands", "hands_won", "games")}
            drills = self.profile.exercises._latest(person, "drill", "longana", STEPS)
            found[person.name] = +Counter(figures | {"drills": len(drills)})
        assert found == self.model.records()

    def check_the_phone(self):
        """It is shown the rack of whoever it was paired with, or none."""
        if self.phone and (seat := self.phone.seat) is not None:
            holder = self.game.hot_seat.setup.seats[seat].person
            assert self.model.owners[holder] == self.model.owners[self.phone.owner]
            assert self.game.hot_seat.showing != seat


WEIGHTS = {
    **{Life.add: 4, Life.rename: 4, Life.merge: 1, Life.answer: 2},
    **{Life.deal: 2, Life.resume: 2, Life.play: 9, Life.change_seats: 2, Life.pair_a_phone: 2},
    **{Life.fill_or_free_the_disk: 2, Life.quit: 1, Life.kill: 1, Life.damage: 1},
    **{Life.back_up: 1, Life.restore: 1},
}


@pytest.mark.parametrize("seed", range(12))
def test_the_program_and_the_model_agree_after_every_step(tmp_path, seed):
    life, steps = (
        Life(tmp_path, seed),
        Random(seed).choices(*zip(*WEIGHTS.items(), strict=True), k=STEPS),
    )
    try:
        for step in (Life.add, Life.add, *steps):
            print(step.__name__)  # shown if it fails
            step(life)
            life.check_the_records()
            life.check_the_phone()
    finally:
        life.free_the_disk()
        life.profile.close()
