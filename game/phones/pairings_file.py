"""The format of pairings.json: what lets the same phones rejoin a game that is continued."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.storage import validation

FORMAT = "doble-nueve-phones"
VERSION = 1


class PairedPhones(NamedTuple):
    """A game's phones. It holds digests, and nothing that would let a reader join."""

    game: str
    address: str  # HOST:PORT
    only_there: bool  # whether that address came from the command line
    digests: Mapping[str, str]  # of each phone's key, by its owner's name


def write_phones(phones: PairedPhones) -> dict[str, Any]:
    """Names are values and not keys, since keys are read without their letter case."""
    digests = [{"name": name, "digest": digest} for name, digest in phones.digests.items()]
    return {"format": FORMAT, "version": VERSION, **phones._asdict(), "digests": digests}


def read_phones(document: object) -> PairedPhones:
    stored = validation.versioned(document, FORMAT, VERSION)
    digests = {
        validation.required(entry, "name", str): validation.required(entry, "digest", str)
        for entry in validation.listed(stored, "digests", dict)
    }
    game, address = (validation.required(stored, key, str) for key in ("game", "address"))
    return PairedPhones(game, address, stored.get("only_there") is True, digests)
