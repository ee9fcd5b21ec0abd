"""Playing a contest's deals on several cores."""

from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from game.ai.levels import decide
from game.ai.process_pool import ProcessPool
from game.arena.contest import Contest, DealResult, DecideFunction, play_deal


def play_deals(
    contest: Contest, deals: Iterable[int], jobs: int, decide: DecideFunction = decide
) -> Generator[DealResult, None, None]:
    """Yield each deal's result as it is finished. Closing the iterator stops the workers."""
    waiting = iter(deals)
    running: set[Future[DealResult]] = set()
    with ProcessPool(jobs) as pool:
        while True:
            for deal in islice(waiting, 4 * jobs - len(running)):
                running.add(pool.submit(play_deal, contest, deal, decide))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
