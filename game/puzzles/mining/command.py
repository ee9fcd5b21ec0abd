"""The mining command. It writes each puzzle as it is found, and takes up where it left off."""

import argparse
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game.lessons.themes import LESSONS
from game.puzzles.mining.difficulty import graded
from game.puzzles.mining.miner import mine
from game.puzzles.puzzle_file import FOLDER, PuzzleFile, path_of, read_puzzles, write_puzzles
from game.storage.errors import FileError
from game.text.translator import Translator

COUNT = 260  # of each game
STEPS = ("find", "grade")


def main(argv: Sequence[str] | None = None) -> None:
    games = list(LESSONS)
    parser = argparse.ArgumentParser(
        prog="python -m game.puzzles.mining", description="Mine puzzles from played hands."
    )
    add = parser.add_argument
    add("--game", nargs="+", choices=games, default=games, help="only these games")
    add("--out", type=Path, default=FOLDER, help="instead of the shipped puzzles' folder")
    add("--seed", type=int, default=0, help="0 made the shipped puzzles")
    add("--count", type=int, default=COUNT, help="how many each game should have")
    add("--step", choices=STEPS, help="only find puzzles, or only grade their difficulty")
    args = parser.parse_args(argv)
    if args.count < 1:
        parser.error("--count must be 1 or more")

    for game in args.game:
        path = path_of(game, args.out)
        try:
            file = read_puzzles(game, args.out) if path.exists() else PuzzleFile(args.seed, ())
        except FileError as error:
            parser.error(f"{path}: {Translator('en').file_error(error)}")
        except (OSError, ValueError, LookupError, TypeError) as error:
            parser.error(f"{path} is not a file of puzzles: {error}")
        if file.seed != args.seed:
            parser.error(f"{path} was mined with seed {file.seed}: choose another --out")
        try:
            if args.step != "grade":
                file = _find(game, args.out, file, args.count)
            if args.step != "find":
                done = map(graded, tqdm(file.puzzles, f"grading {game}", unit="puzzle"))
                write_puzzles(game, args.out, file._replace(puzzles=tuple(done)))
        except FileError as error:
            parser.error(f"{path}: {Translator('en').file_error(error)}")


def _find(game: str, folder: Path, file: PuzzleFile, count: int) -> PuzzleFile:
    had = len(file.puzzles)
    more = islice(mine(game, file.seed, file.puzzles), max(0, count - had))
    for puzzle in tqdm(more, f"finding {game}", count, initial=had, unit="puzzle"):
        file = file._replace(puzzles=(*file.puzzles, puzzle))
        write_puzzles(game, folder, file)
    return file
