"""Arguments, and which code they lead to."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game import __version__
from game.cli.replay import replay
from game.storage.faults import FileError
from game.storage.files import data_folder, read_json
from game.storage.savefile import read_save
from game.text.catalog import system_language
from game.text.words import Words

LONGEST_SIDE = 8192


def main(argv: Sequence[str] | None = None) -> int:
    """Run `doble-nueve` with these arguments, by default the process's. Returns the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name the terminal can't show is no error
    words = Words(system_language())
    args = _parser(words).parse_args(argv)
    try:
        if args.command == "replay":
            return replay(args.files, words, as_json=args.json)
        return _play(words, args.file, args.size, args.seed)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser(words: Words) -> argparse.ArgumentParser:
    def size(text: str) -> tuple[int, int]:
        found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
        if not found or max(int(found[1]), int(found[2])) > LONGEST_SIDE:
            raise argparse.ArgumentTypeError(words("cli.bad_size", value=text, most=LONGEST_SIDE))
        return int(found[1]), int(found[2])

    parser = argparse.ArgumentParser(prog="doble-nueve", description=words("cli.about"))
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.set_defaults(file=None, size=None, seed=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help=words("cli.play"), description=words("cli.play"))
    play.add_argument("file", nargs="?", type=Path, metavar="FILE", help=words("cli.play_file"))
    play.add_argument("--size", type=size, metavar="WxH", help=words("cli.size"))
    play.add_argument("--seed", type=int, metavar="N", help=words("cli.seed"))

    check = commands.add_parser("replay", help=words("cli.replay"), description=words("cli.replay"))
    check.add_argument("files", nargs="+", metavar="FILE", help=words("cli.replay_file"))
    check.add_argument("--json", action="store_true", help=words("cli.json"))
    return parser


def _play(words: Words, file: Path | None, size: tuple[int, int] | None, seed: int | None) -> int:
    try:
        saved = read_save(read_json(file)) if file else None
    except FileError as error:
        print(f"{file}: {words.trouble(error)}", file=sys.stderr)
        return 1

    # Imported here so that the other commands never load pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.play.club import Club
    from game.ui.launch import launch
    from game.ui.window import NoDisplayError

    with ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinking") as executor:
        club = Club(data_folder(), executor, seed)
        try:
            launch(club, club.open(saved) if saved else None, size)
        except NoDisplayError as error:
            print(words("cli.no_display", why=error).strip(), file=sys.stderr)
            return 1
    return 0
