"""The format of pairings.json: what lets the same phones rejoin a game that is continued."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.storage import validation
from game.storage.formats.person_ids import id_of_name

FORMAT = "doble-nueve-phones"
VERSION = 2


class PairedPhones(NamedTuple):
    """A game's phones. It holds digests, and nothing that would let a reader join."""

    game: str
    address: str  # HOST:PORT
    only_there: bool  # whether that address came from the command line
    digests: Mapping[str, str]  # of each phone's key, by its owner's id
    also: tuple[str, ...] = ()  # the other networks that were listened on, such as a VPN


def write_phones(phones: PairedPhones) -> dict[str, Any]:
    digests = [{"person": person, "digest": digest} for person, digest in phones.digests.items()]
    lists = {"digests": digests, "also": list(phones.also)}
    return {"format": FORMAT, "version": VERSION, **phones._asdict(), **lists}


def read_phones(document: object) -> PairedPhones:
    stored = validation.versioned(document, FORMAT, VERSION)
    digests = {
        _owner(entry): validation.required(entry, "digest", str)
        for entry in validation.listed(stored, "digests", dict)
    }
    game, address = (validation.required(stored, key, str) for key in ("game", "address"))
    also = validation.each(stored.get("also", []), str, "also")
    return PairedPhones(game, address, stored.get("only_there") is True, digests, also)


def _owner(entry: dict[str, Any]) -> str:
    if "name" in entry:  # as version 1 had it
        return id_of_name(validation.required(entry, "name", str))
    return validation.required(entry, "person", str)
