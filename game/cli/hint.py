"""`doble-nueve hint`: the move for the seat on turn, from what that seat may know."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from game.ai.levels import decide
from game.cli.print_answers import answer_each
from game.cli.unsupported import require_coach, require_level
from game.coach import reasons
from game.coach.advice import advice_from
from game.coach.reads import reads
from game.engine.actions import Action
from game.engine.setup import Computer, Level, Setup
from game.engine.view import View
from game.judging.reason_text import read_text, why
from game.storage.errors import Fault, FileError
from game.storage.formats.save import SavedGame
from game.text.moves import action_phrase, to_type
from game.text.translator import Translator

if TYPE_CHECKING:
    from game.ai.maestro.report import SearchReport


def hint(
    files: Iterable[str],
    words: Translator,
    level: Computer,
    seed: int,
    *,
    explain: bool,
    as_json: bool,
) -> int:
    def answer(saved: SavedGame) -> dict[str, Any] | str:
        match = saved.match
        if explain:
            require_coach(match.rules)
        require_level(level, match.rules, "--player")
        if match.turn is None:
            raise FileError(Fault.GAME_IS_OVER if match.result else Fault.BETWEEN_HANDS)
        view = match.view(match.turn)
        move, report = _think(view, level, seed, explain=explain)
        table = Translator(words.language, saved.setup.names, saved.setup.you)
        told = _in_words(report, view, saved.setup, seed, table) if report else {}
        if as_json:
            return (
                {"move": str(move), "seat": view.seat} | (_as_json(report) if report else {}) | told
            )
        deed, typed = action_phrase(table, view.position, move), to_type(table, view.position, move)
        would = table("hint.move", level=level, deed=deed, move=typed)
        advice = f"{table('hint.turn', seat=view.seat)} {would}"
        if report is None:
            return advice
        said = (told["text"], *(read["text"] for read in told["reads"]))
        return "\n".join([advice, *said, *_tables(report, view, table)])

    return answer_each(files, words, answer, as_json=as_json)


def _think(
    view: View, level: Computer, seed: int, *, explain: bool
) -> tuple[Action, "SearchReport | None"]:
    if not explain:
        return decide(level, view, seed), None
    from game.ai.maestro.report import report  # loads numpy

    found = report(view, seed)
    move = found.choice if level == Level.MAESTRO else decide(level, view, seed)
    return move, found


def _in_words(
    report: "SearchReport", view: View, setup: Setup, seed: int, words: Translator
) -> dict[str, Any]:
    """Return the reason for the search's choice, and the reads."""
    players, text = [seat.player for seat in setup.seats], words("why.only")
    if view.plays:
        text = why(words, reasons.explain(advice_from(view, report.options), None, players, seed))
    found = [
        {
            "seat": read.seat,
            "number": read.number,
            "chance": round(read.chance, 3),
            "move": read.step + 1,
            "text": read_text(words, view.position, read),
        }
        for read in reads(view, players, seed)
    ]
    return {"text": text, "reads": found}


def _as_json(report: "SearchReport") -> dict[str, Any]:
    names = ("points", "points_error", "hand_chance", "game_chance", "cost", "cost_error")
    return {
        "deals": report.deals,
        "options": [
            {"move": str(option.action)} | {name: round(getattr(option, name), 3) for name in names}
            for option in report.options
        ],
        "beliefs": [
            {
                "numbers": [round(chance, 3) for chance in belief.numbers],
                "tiles": {str(tile): round(chance, 4) for tile, chance in belief.tiles.items()},
            }
            for belief in report.beliefs
        ],
    }


def _tables(report: "SearchReport", view: View, words: Translator) -> Iterator[str]:
    row = "{:>8}{:>15}{:>12}{:>14}{:>13}".format
    yield words("hint.options", count=report.deals)
    yield row("", words("hint.points"), words("hint.hand"), words("hint.game"), words("hint.cost"))
    for option in report.options:
        points = f"{option.points:+.1f} ± {option.points_error:.1f}"
        cost = ""
        if option.action != report.choice:
            cost = f"{option.cost:.1f} ± {option.cost_error:.1f}"
        chances = (f"{chance:.0%}" for chance in (option.hand_chance, option.game_chance))
        yield row(to_type(words, view.position, option.action), points, *chances, cost).rstrip()
    yield words("hint.key")

    width = max(map(len, words.names)) + 2
    yield words("hint.beliefs")
    yield " " * width + "".join(f"{number:>5}" for number in range(len(report.beliefs[0].numbers)))
    for seat, belief in enumerate(report.beliefs):
        if seat != view.seat:
            yield words.names[seat].rjust(width) + "".join(f"{p:>5.0%}" for p in belief.numbers)
