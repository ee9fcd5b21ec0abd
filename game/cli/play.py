"""`doble-nueve play`: open the window, at the menu or at the table of a save."""

import logging
import os
import sys
from pathlib import Path

from game.phones.addresses import Address
from game.storage.errors import FileError
from game.storage.formats.save import read_save
from game.storage.json_files import data_folder, read_json
from game.text.translator import Translator


def play(
    words: Translator,
    file: Path | None,
    size: tuple[int, int] | None,
    seed: int | None,
    phones: Address | None = None,
    *,
    transcript: bool = False,
) -> int:
    """Run the window until it is closed, and return the exit status."""
    try:
        saved = read_save(read_json(file)) if file else None
    except FileError as error:
        print(f"{file}: {words.file_error(error)}", file=sys.stderr)
        return 1

    # Imported here so that the other commands never load pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.cli.invite_phones import invite_phones
    from game.play.worker import CoachWorker, Worker
    from game.profile.profile import Profile
    from game.storage.error_log import LOG_FILE, logging_to
    from game.ui.main_loop import launch
    from game.ui.window import NoDisplayError, alert, desktop_languages

    with logging_to(data_folder()), Worker() as worker, CoachWorker() as coach:
        profile = Profile(
            data_folder(),
            worker,
            seed,
            coach_executor=coach,
            judges_unasked=True,
            desktop_languages=desktop_languages(),
            in_background=True,
        )
        try:
            game = profile.saved_games.open(saved) if saved else None
            if phones and (game := invite_phones(words, profile, game, phones)) is None:
                return 1
            launch(profile, game, size, transcript=transcript)
        except NoDisplayError as error:
            print(words("cli.no_display", why=error).strip(), file=sys.stderr)
            return 1
        except Exception:
            logging.getLogger(__name__).exception("an unexpected error closed the window")
            notice = profile.words("notice.crashed", file=data_folder() / LOG_FILE)
            print(notice, file=sys.stderr)
            alert(words("title"), notice)
            return 1
        finally:
            profile.close()
    return 0
