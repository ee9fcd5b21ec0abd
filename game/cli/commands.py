"""The program's entry point, which parses the arguments and runs the command."""

import io
import os
import sys
from collections.abc import Sequence
from multiprocessing import freeze_support

from game.cli.arguments import parser
from game.cli.hint import hint
from game.cli.play import play
from game.cli.replay import replay
from game.text.catalog import system_language
from game.text.translator import Translator


def main(argv: Sequence[str] | None = None) -> int:
    """Run `doble-nueve` with these arguments, by default the process's. Returns the exit status."""
    freeze_support()  # in the standalone program, this is where a worker starts
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name the terminal can't show is no error
    words = Translator(system_language())
    args = parser(words).parse_args(argv)
    try:
        match args.command:
            case "replay":
                return replay(args.files, words, as_json=args.json)
            case "hint":
                return hint(
                    args.files,
                    words,
                    args.player,
                    args.seed,
                    explain=args.explain,
                    as_json=args.json,
                )
            case "review":
                from game.cli.review import review  # here, so that the window opens sooner

                return review(args.files, words, args.seat, args.seed, as_json=args.json)
            case "arena":
                from game.cli.arena import arena

                return arena(args, words)
        return play(words, args.file, args.size, args.seed)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
