"""Each person's hands in the database: those that wait for the judge, and what it found."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.judging import intake, queries
from game.judging.first_tries import first_tries
from game.judging.memory import DatabaseMemory
from game.judging.progress.report import MOST_HANDS, ProgressReport, progress_report
from game.judging.queries import Findings, MistakeRow, OwnHand
from game.judging.questions import Judged
from game.judging.stored_form import key_of
from game.people.people import People
from game.people.roster import Person
from game.people.seating import identified
from game.play.replay import HandReplay, Replay
from game.saves.queries import played_at
from game.saves.save_folder import SaveFolder
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save


class RebuiltMistake(NamedTuple):
    """A mistake with its position."""

    before: SavedGame  # its hand from the deal, with the seat about to choose
    judged: Judged


class Progress(NamedTuple):
    """What has been judged of one person's play at one game, and what hasn't."""

    person: Person
    game: str
    report: ProgressReport
    waiting: int  # hands
    earlier_saves: list[str]


class OwnHands:
    """The hands that people have played here. All of it is for the disk's thread."""

    def __init__(self, saves: SaveFolder, people: People, memory: DatabaseMemory) -> None:
        self._store, self._saves, self._people, self._memory = saves.store, saves, people, memory

    # Taking in saves from before there was a judge

    def earlier_saves(self, person: Person, game: str) -> list[str]:
        """Return the files with hands of that person's that have never been taken in."""
        roster = self._people.roster
        return [
            file
            for file, summary in self._store.read(partial(queries.saves_not_taken_in, game=game))
            if roster.id_now(person.id) in identified(summary.setup, roster).people
        ]

    def take_in_file(self, name: str) -> None:
        file = self._saves.file(name)
        with suppress(FileError):
            saved, played = file.read(read_save), self._store.read(partial(played_at, file=name))
            setup = identified(saved.setup, self._people.roster)
            saved = replace(saved, setup=setup, game_id=file.path.stem, played_at=played)
            self._store.cache(partial(intake.take_in, saved=saved))

    # Judging them

    def reopen_outdated(self) -> None:
        self._store.cache(partial(queries.reopen_outdated, most=MOST_HANDS))

    def next_to_judge(self, skipping: frozenset[OwnHand]) -> OwnHand | None:
        waiting = self._store.read(partial(queries.waiting, most=len(skipping) + 1))
        return next((hand for hand in waiting if hand not in skipping), None)

    def count_waiting(self, person: Person, game: str) -> int:
        return self._store.read(partial(queries.count_waiting, person=person.id, game=game))

    def replay(self, game_id: str, number: int) -> tuple[Replay, HandReplay] | None:
        with suppress(FileError, ValueError, IndexError):
            saved = read_save(
                json.loads(self._store.read(partial(queries.save_of, game_id=game_id)))
            )
            replay = Replay(saved.with_each_table(self._people.roster.labelled))
            return replay, replay.hands[number - 1]
        return None

    def put_findings(
        self, hand: OwnHand, findings: Findings, choices: list[tuple[str, Judged]]
    ) -> None:
        """Keep a hand's findings, and the mistakes among its unaided `choices`, each by its key."""
        place = (hand.game_id, hand.hand, hand.seat)
        mistakes = [
            MistakeRow(key, each.kind, each.weighed.cost, *place, each.step, hand.played)
            for key, each in choices
            if each.weighed.is_worse
        ]
        put = partial(queries.put_findings, hand=hand, findings=findings, mistakes=mistakes)
        self._store.cache(put)

    # Reading them back

    def progress(self, person: Person, game: str) -> Progress:
        report = progress_report(game, self.judged(person, game), self.mistakes(person, game))
        waiting = self.count_waiting(person, game)
        return Progress(person, game, report, waiting, self.earlier_saves(person, game))

    def judged(self, person: Person, game: str) -> list[tuple[OwnHand, Findings]]:
        query = partial(queries.judged_hands, person=person.id, game=game, most=MOST_HANDS)
        return self._store.read(query)

    def latest_game(self, person: Person) -> str | None:
        return self._store.read(partial(queries.latest_game, person=person.id))

    def mistakes(self, person: Person, game: str, hands: int = MOST_HANDS) -> list[MistakeRow]:
        """Return the clear mistakes on a first, unhinted try in that person's latest hands."""
        return self._store.read(partial(queries.mistakes, person=person.id, game=game, most=hands))

    def rebuild(self, mistake: MistakeRow) -> RebuiltMistake | None:
        """Set a mistake's position up from the database alone, unless that has lost a part."""
        if (found := self.replay(mistake.game_id, mistake.hand)) is None:
            return None
        replay, hand = found
        for decision in first_tries(hand, mistake.seat).unaided:
            if key_of(decision) == mistake.key:
                answer = self._memory.read(decision)
                if isinstance(answer, Judged):
                    return RebuiltMistake(hand.up_to(decision, replay.setup), answer)
        return None
