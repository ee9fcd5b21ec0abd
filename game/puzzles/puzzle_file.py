"""The files in assets/puzzles: a line that says how they were mined, then a line for each."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.difference import Difference
from game.coach.advice import RatedMove
from game.coach.reads import Read, Tell
from game.engine.actions import Play
from game.engine.notation import parse_move, parse_tile
from game.engine.variants import GAMES
from game.puzzles.shipped import Guess, HandSoFar, ShippedPuzzle
from game.resources import ASSETS
from game.storage import validation
from game.storage.json_files import write_bytes

FOLDER = ASSETS / "puzzles"
FORMAT, VERSION = "doble-nueve-puzzles", 2


class PuzzleFile(NamedTuple):
    """One game's puzzles, in the order in which they were found."""

    seed: int
    puzzles: tuple[ShippedPuzzle, ...]


@cache
def shipped_puzzles(game: str) -> tuple[ShippedPuzzle, ...]:
    return read_puzzles(game).puzzles


def path_of(game: str, folder: Path = FOLDER) -> Path:
    return folder / f"{game}.jsonl"


def read_puzzles(game: str, folder: Path = FOLDER) -> PuzzleFile:
    first, *lines = map(json.loads, path_of(game, folder).read_text("utf-8").splitlines())
    seed = validation.versioned(first, FORMAT, VERSION)["seed"]
    return PuzzleFile(seed, tuple(_read_puzzle(game, line) for line in lines))


def write_puzzles(game: str, folder: Path, file: PuzzleFile) -> None:
    first = {"format": FORMAT, "version": VERSION, "seed": file.seed}
    lines = (first, *map(_write_puzzle, file.puzzles))
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    write_bytes(path_of(game, folder), text.encode(), durably=False)


def _write_puzzle(puzzle: ShippedPuzzle) -> dict[str, Any]:
    hand = puzzle.hand
    return {
        "hand": puzzle.hand_number,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "deal": [_spaced(rack) for rack in hand.deal],
        "opener": hand.opener,
        "moves": _spaced(hand.moves),
        "rated": {str(play): _rounded(figures) for play, *figures in puzzle.moves},
        "rival": str(puzzle.rival),
        "cause": [puzzle.cause.kind, *_rounded(puzzle.cause[1:])],
    } | ({"guess": [*puzzle.guess.read, puzzle.guess.likely]} if puzzle.guess else {})


def _read_puzzle(game: str, written: dict[str, Any]) -> ShippedPuzzle:
    deal = tuple(tuple(map(parse_tile, rack.split())) for rack in written["deal"])
    moves = tuple(map(parse_move, written["moves"].split()))
    return ShippedPuzzle(
        HandSoFar(GAMES[game](seats=len(deal)), deal, written["opener"], moves),
        written["hand"],
        written["theme"],
        tuple(RatedMove(_play(play), *figures) for play, figures in written["rated"].items()),
        _play(written["rival"]),
        Difference(*written["cause"]),
        written["difficulty"],
        _read_guess(written.get("guess")),
    )


def _read_guess(written: list[Any] | None) -> Guess | None:
    if written is None:
        return None
    seat, number, chance, step, tell, likely = written
    return Guess(Read(seat, number, chance, step, Tell(tell)), tuple(likely))


def _play(written: str) -> Play:
    play = parse_move(written)
    assert isinstance(play, Play), "a pass is never a choice"
    return play


def _spaced(things: Iterable[object]) -> str:
    return " ".join(map(str, things))


def _rounded(figures: Iterable[Any]) -> list[float]:
    return [round(figure, 2) for figure in figures]
