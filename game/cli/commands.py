"""The program's entry point, which parses the arguments and runs the command."""

import argparse
import sys
from collections.abc import Sequence
from multiprocessing import freeze_support

from game.cli.arguments import parse_arguments
from game.cli.streams import OutputError, guarded_streams
from game.text.catalog import system_language
from game.text.translator import Translator


def main(argv: Sequence[str] | None = None) -> int:
    """Run `doble-nueve` with these arguments, by default the process's. Returns the exit status."""
    freeze_support()  # in the standalone program, this is where a worker starts
    words = Translator(system_language())
    with guarded_streams():
        try:
            try:
                return _run(parse_arguments(sys.argv[1:] if argv is None else argv, words), words)
            finally:
                sys.stdout.flush()  # here, where a failure can still be reported
        except KeyboardInterrupt:
            return 130
        except OutputError as error:
            if not error.reader_has_gone:
                print(words("cli.no_output", why=error.why), file=sys.stderr)
            return 1


def _run(args: argparse.Namespace, words: Translator) -> int:
    """Each command is imported only when it is run, so that the window opens sooner."""
    match args.command:
        case "replay":
            from game.cli.replay import replay

            return replay(args.files, words, as_json=args.json)
        case "hint":
            from game.cli.hint import hint

            return hint(
                args.files, words, args.player, args.seed, explain=args.explain, as_json=args.json
            )
        case "review":
            from game.cli.review import review

            return review(args.files, words, args.seat, args.seed, as_json=args.json)
        case "arena":
            from game.cli.arena import arena

            return arena(args, words)
        case "players":
            from game.cli.players import players

            return players(words, as_json=args.json)
        case "puzzles":
            from game.cli.puzzles import puzzles

            return puzzles(words, as_json=args.json)
        case "record":
            from game.cli.data_folder import record

            return record(words, as_json=args.json)
        case "backup" | "restore":
            from game.cli.data_folder import backup, restore

            return (backup if args.command == "backup" else restore)(args.file, words)
    from game.cli.play import play

    return play(words, args.file, args.size, args.seed, args.phones, transcript=args.transcript)
