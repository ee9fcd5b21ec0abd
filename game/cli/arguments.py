"""The command line's parser: the commands and their options."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game import __version__
from game.cli.wildcards import expand
from game.engine.rules import RuleValue
from game.engine.setup import Level, Regular
from game.engine.variants import GAMES
from game.phones.addresses import Address, parse_address
from game.storage.validation import Word, keyword
from game.text.translator import Translator

LONGEST_SIDE = 8192
MOST = 10**9


class _SubcommandParser(argparse.ArgumentParser):
    """The parser of one command.

    It refuses a stray argument itself, so that the usage shown is this command's.
    """

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        found, strays = super().parse_known_args(args, namespace)
        if strays:
            self.error(f"unrecognized arguments: {' '.join(strays)}")
        return found, strays


def parse_arguments(argv: Sequence[str], words: Translator) -> argparse.Namespace:
    """A file in place of a command, as when a save is dropped on the program, means `play`."""
    if argv and argv[0] not in _COMMANDS and _names_a_file(argv[0]):
        argv = ["play", *argv]
    return parser(words).parse_args(argv)


def parser(words: Translator) -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="doble-nueve", description=words("cli.about"))
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    top.set_defaults(file=None, size=None, seed=None, phones=None, transcript=False)
    commands = top.add_subparsers(dest="command", metavar="COMMAND", parser_class=_SubcommandParser)
    for name, add_options in _COMMANDS.items():
        about = words(f"cli.{name}")
        add_options(commands.add_parser(name, help=about, description=about), words)
    return top


def _names_a_file(argument: str) -> bool:
    """Whether this first argument is a file, rather than an option or a misspelt command."""
    looks_like_a_path = re.search(r"[./\\*?]", argument) is not None
    return not argument.startswith("-") and (looks_like_a_path or os.path.lexists(argument))


def _add_play_options(command: argparse.ArgumentParser, words: Translator) -> None:
    def size(text: str) -> tuple[int, int]:
        found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
        if not found or max(int(found[1]), int(found[2])) > LONGEST_SIDE:
            raise argparse.ArgumentTypeError(words("cli.bad_size", value=text, most=LONGEST_SIDE))
        return int(found[1]), int(found[2])

    def one_file(text: str) -> Path:
        files = expand(text)
        if len(files) != 1:
            raise argparse.ArgumentTypeError(
                words("cli.not_one_file", value=text, count=len(files))
            )
        return Path(files[0])

    def address(text: str) -> Address:
        try:
            return parse_address(text)
        except ValueError:
            raise argparse.ArgumentTypeError(words("phones.bad_address", value=text)) from None

    add = command.add_argument
    add("file", nargs="?", type=one_file, metavar="FILE", help=words("cli.play_file"))
    add("--size", type=size, metavar="WxH", help=words("cli.size"))
    add("--seed", type=int, metavar="N", help=words("cli.seed"))
    add("--phones", type=address, metavar="HOST:PORT", help=words("phones.option"))
    add("--transcript", action="store_true", help=words("reading.option"))


def _add_save_options(command: argparse.ArgumentParser, words: Translator) -> None:
    command.add_argument("files", nargs="+", metavar="FILE", help=words("cli.replay_file"))
    command.add_argument("--json", action="store_true", help=words("cli.json"))


def _add_hint_options(command: argparse.ArgumentParser, words: Translator) -> None:
    _add_save_options(command, words)
    add = command.add_argument
    level = _one_of((*Level, *Regular), words)
    add(
        "--player",
        type=level,
        default=Level.MAESTRO,
        metavar="LEVEL",
        help=words("cli.player", levels=tuple(Level)),
    )
    add("--seed", type=int, default=0, metavar="N", help=words("cli.hint_seed"))
    add("--explain", action="store_true", help=words("cli.explain"))


def _add_review_options(command: argparse.ArgumentParser, words: Translator) -> None:
    _add_save_options(command, words)
    command.add_argument("--seat", type=int, metavar="N", help=words("cli.seat"))
    command.add_argument("--seed", type=int, default=0, metavar="N", help=words("cli.review_seed"))


def _add_arena_options(command: argparse.ArgumentParser, words: Translator) -> None:
    def count(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,10}", text.strip()) or not 1 <= int(text) <= MOST:
            raise argparse.ArgumentTypeError(words("cli.bad_count", value=text, most=MOST))
        return int(text)

    def rule(text: str) -> tuple[str, RuleValue]:
        name, equals, value = map(keyword, text.partition("="))
        if not equals:
            raise argparse.ArgumentTypeError(words("cli.bad_rule", value=text))
        if re.fullmatch(r"-?[0-9]{1,10}", value):
            return name, int(value)
        return name, {"true": True, "false": False}.get(value, value)

    add = command.add_argument
    level, game = _one_of((*Level, *Regular), words), _one_of(tuple(GAMES), words)
    add(
        "challenger", type=level, metavar="LEVEL", help=words("cli.challenger", levels=tuple(Level))
    )
    add("opponent", type=level, metavar="OPPONENT", help=words("cli.opponent"))
    add("--partner", type=level, metavar="LEVEL", help=words("cli.partner"))
    add("--game", type=game, default="cuban", metavar="GAME", help=words("cli.game"))
    add("--seats", type=count, default=4, metavar="N", help=words("cli.seats"))
    add("--rule", type=rule, action="append", default=[], metavar="K=V", help=words("cli.rule"))
    add("--deals", type=count, default=200, metavar="N", help=words("cli.deals"))
    add("--games", action="store_true", help=words("cli.games"))
    add("--seed", type=int, default=0, metavar="N", help=words("cli.arena_seed"))
    add("--jobs", type=count, metavar="N", help=words("cli.jobs"))
    add("--record", type=Path, metavar="FILE", help=words("cli.arena_record"))
    add("--json", action="store_true", help=words("cli.arena_json"))


def _add_players_options(command: argparse.ArgumentParser, words: Translator) -> None:
    command.add_argument("--json", action="store_true", help=words("cli.players_json"))


def _add_puzzles_options(command: argparse.ArgumentParser, words: Translator) -> None:
    command.add_argument("--json", action="store_true", help=words("cli.puzzles_json"))


def _add_record_options(command: argparse.ArgumentParser, words: Translator) -> None:
    command.add_argument("--json", action="store_true", help=words("cli.record_json"))


def _add_backup_options(command: argparse.ArgumentParser, words: Translator) -> None:
    command.add_argument("file", type=Path, metavar="FILE", help=words("cli.backup_file"))


def _one_of(allowed: tuple[Word, ...], words: Translator) -> Callable[[str], Word]:
    def read(text: str) -> Word:
        for choice in allowed:
            if choice == keyword(text):
                return choice
        raise argparse.ArgumentTypeError(words("cli.bad_choice", value=text, allowed=allowed))

    return read


_COMMANDS = {
    "play": _add_play_options,
    "replay": _add_save_options,
    "hint": _add_hint_options,
    "review": _add_review_options,
    "arena": _add_arena_options,
    "players": _add_players_options,
    "puzzles": _add_puzzles_options,
    "record": _add_record_options,
    "backup": _add_backup_options,
    "restore": _add_backup_options,
}
