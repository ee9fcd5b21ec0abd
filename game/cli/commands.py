"""Which code each command leads to."""

import io
import logging
import os
import sys
from collections.abc import Sequence
from multiprocessing import freeze_support
from pathlib import Path

from game.cli.arguments import parser
from game.cli.hint import hint
from game.cli.replay import replay
from game.storage.errors import FileError
from game.storage.formats.save import read_save
from game.storage.json_files import data_folder, read_json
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
        return _play(words, args.file, args.size, args.seed)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _play(
    words: Translator, file: Path | None, size: tuple[int, int] | None, seed: int | None
) -> int:
    try:
        saved = read_save(read_json(file)) if file else None
    except FileError as error:
        print(f"{file}: {words.trouble(error)}", file=sys.stderr)
        return 1

    # Imported here so that the other commands never load pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.play.worker import Worker
    from game.profile.profile import Profile
    from game.storage.error_log import LOG_FILE, logging_to
    from game.ui.main_loop import launch
    from game.ui.window import NoDisplayError, alert

    with logging_to(data_folder()), Worker() as worker:
        profile = Profile(data_folder(), worker, seed)
        try:
            launch(profile, profile.saved_games.open(saved) if saved else None, size)
        except NoDisplayError as error:
            print(words("cli.no_display", why=error).strip(), file=sys.stderr)
            return 1
        except Exception:
            logging.getLogger(__name__).exception("an unexpected error closed the window")
            notice = profile.words("notice.crashed", file=data_folder() / LOG_FILE)
            print(notice, file=sys.stderr)
            alert(words("title"), notice)
            return 1
    return 0
