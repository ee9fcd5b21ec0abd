"""`doble-nueve replay`: check saves and print their score sheets."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.cli.print_answers import answer_each
from game.engine.match import Match
from game.storage.formats.save import SavedGame
from game.text import narration
from game.text.moves import to_type
from game.text.translator import Translator


def replay(files: Iterable[str], words: Translator, *, as_json: bool) -> int:
    def answer(saved: SavedGame) -> dict[str, Any] | str:
        return summary(saved.match) if as_json else "\n".join(score_sheet(saved, words.language))

    return answer_each(files, words, answer, as_json=as_json)


def summary(match: Match) -> dict[str, Any]:
    won = match.result
    return {
        "hands": [
            {"end": hand.end, "winner": hand.winner, "points": hand.points, "capicua": hand.capicua}
            for hand in match.results
        ],
        "bonuses": [
            {"hand": number, "side": match.rules.side_of(hand.opener), "points": hand.bonus}
            for number, hand in enumerate(match.results, 1)
            if hand.bonus
        ],
        "scores": list(match.scores),
        "winner": won.side if won else None,
        "games": won.games if won else 0,
        "turn": match.turn,
        "legal": _legal(match),
    }


def score_sheet(saved: SavedGame, language: str) -> Iterator[str]:
    match, rules = saved.match, saved.setup.rules
    words = Translator(language, saved.setup.names)
    yield words("sheet.title", game=words(f"game.{rules.game}"), target=rules.target)

    headings = narration.side_names(words, rules)
    widths = [max(len(heading), 5) for heading in headings]

    def row(label: object, cells: Iterable[object], remark: str = "") -> str:
        columns = "  ".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
        return f"{label:>7}  {columns}  {remark}".rstrip()

    yield row(words("sheet.hand"), headings)
    for number, result in enumerate(match.results, 1):
        if result.bonus:
            cells = (result.bonus if result.opener in side else "-" for side in rules.sides)
            yield row(number, cells, narration.bonus(words, rules, result))
        cells = (result.points if result.winner in side else "-" for side in rules.sides)
        remark = f"{narration.headline(words, result)} {narration.verdict(words, result)}"
        yield row(number, cells, remark)
    yield row(words("sheet.total"), match.scores)

    if won := match.result:
        sentences = [narration.game_won(words, rules, won)]
        if won.pollona:
            sentences += [words("word.pollona.said"), words("game.pollona", count=won.games)]
        yield " ".join(sentences)
    elif match.turn is not None:
        view = match.view(match.turn)
        moves = dict.fromkeys(to_type(words, view.position, move) for move in view.legal)
        yield words("sheet.turn", seat=match.turn, moves=", ".join(moves))
    else:
        yield words("sheet.between_hands")


def _legal(match: Match) -> list[str]:
    return [] if match.turn is None else [str(move) for move in match.view(match.turn).legal]
