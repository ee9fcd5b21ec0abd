"""`doble-nueve arena`: pit levels and regulars against each other."""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import asdict

from tqdm import tqdm

from game.ai.levels import decide
from game.ai.process_pool import cores
from game.arena.contest import Contest, DealResult, DecideFunction
from game.arena.parallel import play_deals
from game.arena.record import ArenaRecord, describe
from game.arena.summary import ContestSummary, Estimate, summarise
from game.cli.unsupported import require_level
from game.engine.refusals import IllegalActionError
from game.engine.setup import Computer
from game.engine.variants import GAMES
from game.storage.errors import Fault, FileError
from game.text.translator import Translator


def arena(args: argparse.Namespace, words: Translator, decide: DecideFunction = decide) -> int:
    """Run the contest, print its figures and return the exit status.

    Whatever stops it, the figures for the deals already played are printed.
    """

    def complain(key: str, error: FileError | None = None) -> None:
        speaker = Translator("en") if args.json else words
        message = speaker(key, cause=error and speaker.file_error(error), file=args.record)
        print(message, file=sys.stderr)
        if args.json and not results:
            print(json.dumps({"error": message}))

    results: dict[int, DealResult] = {}
    try:
        contest = _contest(args)
    except FileError as error:
        complain("arena.bad_contest", error)
        return 2

    status = 0
    try:
        record = ArenaRecord(args.record, contest) if args.record else None
        earlier = record.results if record else {}
        results.update((deal, result) for deal, result in earlier.items() if 0 <= deal < args.deals)
        deals = (deal for deal in range(args.deals) if deal not in earlier)
        unit, jobs = f" {words('arena.deal')}", min(args.jobs or cores(), cores())
        with (
            tqdm(total=args.deals, initial=len(results), unit=unit, smoothing=0) as bar,
            closing(play_deals(contest, deals, jobs, decide)) as played,
        ):
            for result in played:
                results[result.deal] = result
                if record:
                    record.add(result)
                bar.update()
    except FileError as error:
        complain("arena.bad_record", error)
        status = 1
    except BrokenExecutor:
        complain("arena.worker_died")
        status = 1
    except KeyboardInterrupt:
        complain("arena.stopped_resume" if args.record else "arena.stopped")
        status = 130

    if results:
        found = summarise([result for _, result in sorted(results.items())])
        summary = describe(contest) | asdict(found) | {"complete": len(results) == args.deals}
        print(json.dumps(summary) if args.json else "\n".join(_lines(contest, found, words)))
    return status


def _contest(args: argparse.Namespace) -> Contest:
    try:
        rules = GAMES[args.game](seats=args.seats).with_house_rules(dict(args.rule))
    except IllegalActionError as error:
        raise FileError(error.refusal) from error
    if args.partner and not rules.has_partners:
        raise FileError(Fault.NO_PARTNERS)
    challenger: Computer = args.challenger
    opponent: Computer = args.opponent
    partner: Computer = args.partner or challenger
    require_level(challenger, rules, "LEVEL")
    require_level(opponent, rules, "OPPONENT")
    require_level(partner, rules, "--partner")
    lineup = [opponent] * rules.seats
    for seat in rules.team_of(0):
        lineup[seat] = challenger if seat == 0 else partner
    return Contest(rules, tuple(lineup), args.seed, args.games)


def _lines(contest: Contest, found: ContestSummary, words: Translator) -> Iterator[str]:
    def written(estimate: Estimate, sign: str = "", scale: int = 1, unit: str = "") -> str:
        value = f"{estimate.value * scale:{sign}.1f}{unit}"
        return value if estimate.margin is None else f"{value} ± {estimate.margin * scale:.1f}"

    rules = contest.rules
    usual = type(rules)().house_rules()
    changed = [
        f"{rule}={str(value).lower()}"
        for rule, value in rules.house_rules().items()
        if value != usual[rule]
    ]
    side, *others = (" + ".join(contest.lineup[seat] for seat in side) for side in rules.sides)
    game = ", ".join([words(f"game.{rules.game}"), *changed])
    yield words("arena.title", game=game, side=side, others=", ".join(others))
    yield words("arena.played", deals=found.deals, hands=found.hands, seed=contest.seed)
    yield words("arena.points", side=side, figure=written(found.points, sign="+"))
    won = written(found.hands_won, scale=100, unit="%")
    yield words("arena.hands_won", side=side, figure=won, even=1 / len(rules.sides))
    if found.games_won:
        yield words(
            "arena.games_won", side=side, figure=written(found.games_won, scale=100, unit="%")
        )
    for level, thinking in found.thinking.items():
        yield words("arena.thinking", level=level, median=thinking.median, slow=thinking.p99)
    if found.points.margin is None:
        yield words("arena.too_few")
        return
    yield words("arena.intervals")
    if abs(found.points.value) <= found.points.margin:
        yield words("arena.too_close")
    else:
        yield words("arena.ahead" if found.points.value > 0 else "arena.behind", side=side)
