"""The log file of errors."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

LOG_FILE = "doble-nueve.log"


class _LogFile(RotatingFileHandler):
    """A log file that is made only when first written to, and ignores its own failures."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """Ignore a failure to log, since there is nowhere left to report it."""


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """Send the game's log to a file in `folder`, by way of a thread, while the block runs."""
    file = _LogFile(
        folder / LOG_FILE, maxBytes=200_000, backupCount=1, encoding="utf-8", delay=True
    )
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.ERROR)
    terminal.addFilter(lambda record: not record.exc_info)  # a traceback is for the file
    records: SimpleQueue[logging.LogRecord] = SimpleQueue()
    writer = QueueListener(records, file)
    writer.start()
    logger, handlers = logging.getLogger("game"), (QueueHandler(records), terminal)
    for handler in handlers:
        logger.addHandler(handler)
    try:
        yield
    finally:
        for handler in handlers:
            logger.removeHandler(handler)
        writer.stop()
        with suppress(OSError):
            file.close()
