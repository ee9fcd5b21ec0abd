"""What the lists of saved games know of each save."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from game.engine.setup import Setup
from game.storage.formats.save import SavedGame
from game.storage.formats.series import ClubGame, NightGame


class SaveKind(StrEnum):
    """The list of saved games that a save belongs in."""

    UNFINISHED = auto()
    COPY = auto()  # kept as it was saved: playing on from it makes another game
    FINISHED = auto()
    EXAMPLE = "examples"  # comes with the program, and is never changed


@dataclass(frozen=True)
class SaveSummary:
    """What the index keeps of a save, so that no list has to replay it. It holds no tiles."""

    kind: SaveKind
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    over: bool
    scores: tuple[int, ...]
    hands_finished: int
    club: ClubGame | None
    night: NightGame | None
    played_at: float

    @property
    def can_be_exported(self) -> bool:
        """Whether a copy gives nothing away. One of a live club game would show the other racks."""
        return self.over or self.club is None


def summary_of(saved: SavedGame) -> SaveSummary:
    match = saved.match
    kind = SaveKind.FINISHED if saved.is_over else SaveKind.UNFINISHED
    return SaveSummary(
        SaveKind.COPY if saved.copy else kind,
        saved.title,
        saved.date,
        saved.setup,
        hand=len(match.hands) or 1,
        over=saved.is_over,
        scores=match.scores,
        hands_finished=len(match.results),
        club=saved.club,
        night=saved.night,
        played_at=saved.played_at or 0,
    )
