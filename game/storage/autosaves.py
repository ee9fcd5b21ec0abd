"""The folder where every game keeps itself, one file per game id."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.storage.faults import FileError
from game.storage.files import read_json, write_json
from game.storage.savefile import SavedGame, read_save, write_save


class Autosaves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def write(self, saved: SavedGame) -> None:
        write_json(self.folder / f"{saved.game_id}.json", write_save(saved))

    def unfinished(self) -> Iterator[tuple[Path, SavedGame | FileError]]:
        """Games still to be won, and files that won't load, the most recently played first."""
        for path in self._newest_first():
            try:
                document = read_json(path)
                if isinstance(document, dict) and document.get("finished") is True:
                    continue  # not worth replaying
                saved = read_save(document)
            except FileError as error:
                yield path, error
            else:
                if saved.match.result is None:
                    # The file's own name, since an id inside it could point anywhere.
                    yield path, replace(saved, game_id=path.stem)

    def _newest_first(self) -> list[Path]:
        dated = []
        with suppress(OSError):
            for path in self.folder.glob("*.json"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(dated, reverse=True)]
