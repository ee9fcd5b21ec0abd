"""Each person's hands in the database: taking them in, and reading them and their mistakes back."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from game.coach.advice import can_advise
from game.engine.outcome import End
from game.judging import queries as judged
from game.judging.first_tries import first_tries
from game.judging.memory import DatabaseMemory
from game.judging.queries import Findings, MistakeRow, OwnHand
from game.judging.questions import Judged
from game.judging.stored_form import digest, key_of
from game.people import queries as roster
from game.play.replay import HandReplay, Replay
from game.saves.summary import SaveFolder
from game.storage.database.database import Care, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save, write_save
from game.text.narration import net_points

T = TypeVar("T")

Mistake = MistakeRow


class RebuiltMistake(NamedTuple):
    """A mistake with its position."""

    before: SavedGame  # its hand from the deal, with the seat about to choose
    judged: Judged


class OwnHands:
    """All of it is for the disk's thread. While the database can't be read, it has nothing.

    A write that fails needs no notice: its game is then among those that can be judged on request.
    """

    def __init__(self, database: Database, memory: DatabaseMemory, saves: SaveFolder) -> None:
        self._database, self._memory, self._saves = database, memory, saves

    # Taking games in

    def take_in(self, saved: SavedGame, game_id: str, played: float | None = None) -> None:
        """Add the finished hands that are new, to wait for the judge."""
        if can_advise(saved.setup.rules):
            when = round(played or time.time())
            self._write(partial(_take_in, saved=saved, game_id=game_id, played=when))

    def take_in_file(self, name: str) -> None:
        file = self._saves.file(name)
        with suppress(FileError, OSError):
            self.take_in(file.read(read_save), file.path.stem, file.path.stat().st_mtime)

    def earlier_saves(self, name: str, game: str) -> list[str]:
        """The files with hands of that person's that have never been taken in."""
        return self._read(partial(judged.saves_not_taken_in, name=name, game=game), [])

    # Judging them

    def next_to_judge(self, skipping: frozenset[OwnHand]) -> OwnHand | None:
        waiting: list[OwnHand] = self._read(partial(judged.waiting, most=len(skipping) + 1), [])
        return next((hand for hand in waiting if hand not in skipping), None)

    def count_waiting(self, name: str, game: str) -> int:
        return self._read(partial(judged.count_waiting, name=name, game=game), 0)

    def replay(self, game_id: str, number: int) -> tuple[Replay, HandReplay] | None:
        with suppress(FileError, ValueError, IndexError):
            text = self._database.read(partial(judged.save_of, game_id=game_id))
            replay = Replay(read_save(json.loads(text)))
            return replay, replay.hands[number - 1]
        return None

    def put_findings(
        self, hand: OwnHand, findings: Findings, choices: list[tuple[str, Judged]]
    ) -> None:
        """`choices` are the unaided ones, each with its key."""
        place = (hand.game_id, hand.hand, hand.seat)
        mistakes = [
            Mistake(key, each.kind, each.weighed.cost, *place, each.step, hand.played)
            for key, each in choices
            if each.weighed.is_worse
        ]
        self._write(partial(judged.put_findings, hand=hand, findings=findings, mistakes=mistakes))

    # Reading them back

    def judged(self, name: str, game: str, most: int) -> list[tuple[OwnHand, Findings]]:
        return self._read(partial(judged.judged_hands, name=name, game=game, most=most), [])

    def latest_game(self, name: str) -> str | None:
        return self._read(partial(judged.latest_game, name=name), None)

    def mistakes(self, name: str, game: str) -> list[Mistake]:
        """That person's clear mistakes on a first, unhinted try, the earliest first."""
        return self._read(partial(judged.mistakes, name=name, game=game), [])

    def rebuild(self, mistake: Mistake) -> RebuiltMistake | None:
        """It needs no save. None if the database has lost what it takes."""
        if (found := self.replay(mistake.game_id, mistake.hand)) is None:
            return None
        replay, hand = found
        for decision in first_tries(hand, mistake.seat).unaided:
            if key_of(decision) == mistake.key:
                answer = self._memory.read(decision)
                if isinstance(answer, Judged):
                    return RebuiltMistake(hand.up_to(decision, replay.setup), answer)
        return None

    def _read(self, query: Callable[[Transaction], T], otherwise: T) -> T:
        with suppress(FileError):
            return self._database.read(query)
        return otherwise

    def _write(self, change: Callable[[Transaction], None]) -> None:
        with suppress(FileError):
            self._database.write(change, Care.AT_ONCE)  # the next deal's save may be behind it


def _take_in(sql: Transaction, saved: SavedGame, game_id: str, played: int) -> None:
    hands = Replay(saved).hands
    if not (new := hands[judged.hands_taken_in(sql, game_id) :]):
        return
    moves_only = SavedGame(saved.setup, saved.history, assisted=saved.assisted, help=saved.help)
    judged.put_game(sql, game_id, len(hands), json.dumps(write_save(moves_only)))
    for person, hand, seat in _players(sql, saved, game_id, new):
        rules, result = hand.end.rules, hand.end.result
        assert result is not None, "the hand isn't over"
        outcome = "won" if result.winner in rules.team_of(seat) else "lost"
        tranca = "tied" if result.winner is None else outcome
        judged.add_hand(
            sql,
            OwnHand(
                person,
                digest([rules.game, hand.deal]),
                *(rules.game, game_id, hand.number, seat, played),
                helped=bool(hand.help),
                points=net_points(rules, result, seat),
                tranca=tranca if result.end is End.TRANCA else None,
            ),
        )


def _players(
    sql: Transaction, saved: SavedGame, game_id: str, hands: list[HandReplay]
) -> Iterator[tuple[str, HandReplay, int]]:
    """Who played each hand, and where. Seats change hands, so the statistics say, if they can."""
    counted = judged.counted_for(sql, game_id)
    people = [roster.present_key(sql, name) for name in saved.setup.names]
    seated = {people[seat] for seat in saved.setup.humans}
    # A person's seat comes first, in case the computer has the same name.
    seats = {person: seat for seat, person in enumerate(people)}
    seats |= {people[seat]: seat for seat in saved.setup.humans}
    for hand in hands:
        is_uncounted = hand.number > max(counted, default=0)
        for person in seated if is_uncounted else counted.get(hand.number, ()):
            if person in seats:
                yield person, hand, seats[person]
