"""Which phone is whose, and the links of `--phones`, each of which seats one person."""

import hashlib
import secrets
from collections.abc import Mapping

LINK_PREFIX = "seat-"  # by which the page knows to make a new key, so that each tab has a seat


class Pairings:
    """The people, by their ids, who hold their tiles on a phone or have a link to.

    A phone makes up its own key, so it can ask again if the answer to its joining is lost. Only
    a digest of the key is kept.
    """

    def __init__(self, digests: Mapping[str, str] | None = None) -> None:
        self.digests = dict(digests or {})
        self.links: dict[str, str] = {}

    def __contains__(self, person: str) -> bool:
        return person in self.digests or person in self.links

    def __bool__(self) -> bool:
        return bool(self.digests or self.links)

    def make_link(self, person: str) -> None:
        self.links[person] = LINK_PREFIX + secrets.token_urlsafe(16)

    def pair(self, person: str, digest: str) -> None:
        """Make a phone that person's, and nobody else's."""
        self.links.pop(person, None)
        self.digests = {who: own for who, own in self.digests.items() if own != digest}
        self.digests[person] = digest

    def remove(self, person: str) -> None:
        self.digests.pop(person, None)
        self.links.pop(person, None)

    def owner_of(self, digest: str) -> str | None:
        return _whose(self.digests, digest)

    def invited_by(self, link: str) -> str | None:
        return _whose(self.links, link)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "backslashreplace")).hexdigest()


def occasion_of_night(night_id: str) -> str:
    """Return what a night's phones are remembered under. It has no id until its first deal."""
    return digest_of(night_id) if night_id else "the night to come"


def is_same_secret(one: str, other: str) -> bool:
    """Compare two secrets, in a time that doesn't tell where they differ."""
    return secrets.compare_digest(digest_of(one), digest_of(other))


def _whose(secrets_of: Mapping[str, str], secret: str) -> str | None:
    return next((who for who, own in secrets_of.items() if is_same_secret(own, secret)), None)
