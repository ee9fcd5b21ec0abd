"""Deciding when the data folder is scanned, and doing it behind the window."""

from functools import partial
from threading import Event, Thread

from game.people import results
from game.saves.save_folder import SaveFolder
from game.saves.scan import BATCH, Scan, ScanProgress
from game.saves.sources import ExampleSource, OldRecordSource, SaveSource
from game.storage.backed_up_file import set_aside_files
from game.storage.database import notes
from game.storage.database.database import Cause, Loss
from game.storage.disk_thread import DiskThread
from game.storage.json_files import remove_temporary_files, stamp_of


class Indexer:
    """Does everything that takes longer the more games there are, in a thread or else at once."""

    def __init__(self, saves: SaveFolder, *, in_background: bool) -> None:
        self.progress: ScanProgress | None = None  # only of a scan that is long enough to show
        self.changes = 0  # it goes up whenever the lists, the statistics or `progress` may differ
        self._store, self._in_background = saves.store, in_background
        self._own = OldRecordSource(saves.store), SaveSource(saves)
        self._scan = Scan(saves.store, in_background=in_background)
        self._thread: Thread | None = None
        self._stopping = Event()
        self._scanned: object = None  # the `_signs_of_change` when the last scan began
        self._is_first_scan = True

    @property
    def busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def refresh(self) -> None:
        """Scan as soon as possible. Only this finds a file that was changed in its place."""
        self._scanned = None
        self.poll()

    def poll(self) -> None:
        """Scan if a file has come or gone. A menu has the disk's thread call it on every frame."""
        if self.busy or self._stopping.is_set() or self._signs_of_change() == self._scanned:
            return
        self._scanned = self._signs_of_change()
        if self._in_background:
            self._thread = Thread(target=self._run, name="indexer", daemon=True)
            self._thread.start()
        else:
            self._run()

    def stop(self) -> None:
        """Stop after the present batch, and scan no more until `start`."""
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def start(self) -> None:
        """Scan the folder as one that hasn't been seen before."""
        self._stopping.clear()
        self._is_first_scan = True
        self.refresh()

    def _signs_of_change(self) -> object:
        return self._store.generation, [stamp_of(source.folder) for source in self._own]

    def _run(self) -> None:
        store = self._store
        try:
            if self._is_first_scan:
                self._offer_spares()
            if self._catch_up() and self._is_first_scan:
                self._is_first_scan = False
                store.back_up()  # a run that is killed has no clean close
                remove_temporary_files(store.folder)
        except Exception as error:
            store.notices.report_failure(error)
        finally:
            store.notices.report_left()
            self._show(None)

    def _catch_up(self) -> bool:
        """Read all that the database is behind on. Return False if that was stopped."""
        store = self._store
        gap, generation = store.read(notes.gap), store.generation
        for progress in self._scan.steps([ExampleSource(store), *self._own]):
            store.refresh()
            if progress.total > BATCH:
                self._show(progress)
            if self._stopping.is_set():
                return False
        if generation != store.generation:  # the database that took its place needs all of it
            return self._catch_up() if not store.is_in_memory else False
        if gap and store.read(notes.gap):
            store.cache(partial(notes.set_gap, why=None))
            if gap is notes.Gap.NEW and store.read(results.any_counted) and not store.is_in_memory:
                store.report_loss(Loss(Cause.MISSING))
        return True

    def _show(self, progress: ScanProgress | None) -> None:
        self.progress = progress
        self.changes += 1

    def _offer_spares(self) -> None:
        """Offer again the copy of every file that was set aside and never replaced."""
        for source in reversed(self._own):
            for path in sorted(set_aside_files(source.folder)):
                source.recovery_of(path.name).offer_again()


class IndexWatch:
    """Tells one menu when what it shows from the database may be out of date."""

    def __init__(self, indexer: Indexer, disk: DiskThread) -> None:
        self._indexer, self._disk, self._seen = indexer, disk, indexer.changes

    def changed(self) -> bool:
        """Return whether there is news since the last call. Call it on every frame."""
        if not self._disk.busy:
            self._disk.run(self._indexer.poll)
        seen, self._seen = self._seen, self._indexer.changes
        return seen != self._seen
