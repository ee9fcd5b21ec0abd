"""`doble-nueve puzzles`: the shipped puzzles."""

import json
from typing import Any

from game.ai.levels import default_level
from game.engine.setup import HUMAN, Seat, Setup
from game.judging.reason_text import why
from game.lessons.themes import LESSONS, title_key
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.shipped import SOLVER, ShippedPuzzle
from game.storage.formats.save import SavedGame, write_save
from game.text.translator import SPARE_NAMES, Translator

_SAVE_KEYS = ("format", "version", "game", "rules", "seats", "hands")


def puzzles(words: Translator, *, as_json: bool) -> int:
    if not as_json:
        print(words("puzzles.listed"))
    for game in LESSONS:
        for puzzle in shipped_puzzles(game):
            if as_json:
                print(json.dumps(_described(puzzle, words.language)))
            else:
                title = words(title_key(game, puzzle.theme))
                print(f"{puzzle.hand.id:<18}{puzzle.difficulty:>2}  {title}")
    return 0


def _described(puzzle: ShippedPuzzle, language: str) -> dict[str, Any]:
    rules, advice = puzzle.hand.rules, puzzle.as_seen().advice
    seats = (Seat(name, default_level(rules.game)) for name in SPARE_NAMES[: rules.seats])
    setup = Setup(rules, tuple(seats)).with_seat(SOLVER, Seat(SPARE_NAMES[SOLVER], HUMAN))
    save = write_save(SavedGame(setup, (puzzle.hand.replayed(),)))
    words, canonical = Translator(language, setup.names, SOLVER), advice.view.position.canonical
    return {
        "id": puzzle.hand.id,
        "theme": puzzle.theme,
        "title": words(title_key(rules.game, puzzle.theme)),
        "difficulty": puzzle.difficulty,
        "save": {key: save[key] for key in _SAVE_KEYS},
        "best": [str(play) for play in advice.view.plays if canonical(play) == puzzle.best],
        "lead": puzzle.moves[1].cost,
        "reason": why(words, puzzle.explained()),
    }
