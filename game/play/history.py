"""The states that a game has been through, for undo and redo."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """A list of states, and a cursor at the present one."""

    def __init__(self, states: Iterable[T]) -> None:
        self._states = list(states)
        self._cursor = len(self._states) - 1

    @property
    def now(self) -> T:
        return self._states[self._cursor]

    @property
    def so_far(self) -> tuple[T, ...]:
        return tuple(self._states[: self._cursor + 1])

    @property
    def has_later(self) -> bool:
        return self._cursor < len(self._states) - 1

    def copy(self) -> "History[T]":
        other = History(self._states)
        other._cursor = self._cursor
        return other

    def push(self, state: T) -> None:
        """Go on from the cursor, forgetting whatever had been undone."""
        self._cursor += 1
        self._states[self._cursor :] = [state]

    def forget_later(self) -> None:
        del self._states[self._cursor + 1 :]

    def back(self, stop: Callable[[T], bool]) -> bool:
        """Move to the nearest earlier state that suits `stop`. Return False if there is none."""
        return self._seek(range(self._cursor - 1, -1, -1), stop)

    def forward(self, stop: Callable[[T], bool]) -> bool:
        """Move to the nearest later state that suits `stop`, or else to the last one."""
        later = range(self._cursor + 1, len(self._states))
        return self._seek(later, stop) or self._seek(later[-1:], lambda _: True)

    def _seek(self, places: range, stop: Callable[[T], bool]) -> bool:
        for place in places:
            if stop(self._states[place]):
                self._cursor = place
                return True
        return False
