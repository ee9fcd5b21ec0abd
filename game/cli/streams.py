"""Guarding the standard output and error, which may be closed, full, or a pipe with no reader."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO


class OutputError(Exception):
    """The standard output can't be written. It is no `OSError`, so it isn't taken for a file's."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.why = cause.strerror
        self.reader_has_gone = cause.errno in (errno.EPIPE, errno.EINVAL)  # Windows gives EINVAL


class _GuardedStream:
    """A stream that discards everything once a write fails, and raises then if it is `needed`."""

    def __init__(self, stream: TextIO, *, needed: bool) -> None:
        self._stream, self._needed = stream, needed

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Without this, Python tries the same text again as it exits, and complains.
            with suppress(OSError), _null_device() as null:
                os.dup2(null.fileno(), self._stream.fileno())
            if self._needed:
                raise OutputError(error) from error


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Guard the standard streams for the length of the block.

    A failed output raises `OutputError`, and a failed error stream is ignored. Text for a stream
    that was closed from the start, as in the windowed program, is discarded.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name the terminal can't show is no error
    with ExitStack() as stack:
        output = sys.stdout or stack.enter_context(_null_device())
        errors = sys.stderr or stack.enter_context(_null_device())
        stack.enter_context(redirect_stdout(_GuardedStream(output, needed=True)))
        stack.enter_context(redirect_stderr(_GuardedStream(errors, needed=False)))
        yield


def _null_device() -> TextIO:
    return open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: PTH123
