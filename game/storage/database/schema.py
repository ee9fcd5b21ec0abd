"""The database's tables, and the steps that bring an earlier version of them up to date."""

from game.storage.database.transaction import Transaction
from game.storage.errors import Fault, FileError

# One step for each version. A released step never changes: add another.
_STEPS = (
    """
    CREATE TABLE saves (
        is_example INTEGER, file TEXT, modified INTEGER NOT NULL, size INTEGER NOT NULL,
        kind TEXT NOT NULL, origin TEXT NOT NULL, summary TEXT NOT NULL,
        UNIQUE (is_example, file)
    );
    CREATE INDEX saves_in_order ON saves (kind, modified, file);

    CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, origin TEXT NOT NULL, assisted INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX games_by_origin ON games (origin);
    CREATE TABLE hands (
        game_id TEXT, line INTEGER, name TEXT NOT NULL, hand INTEGER NOT NULL,
        won INTEGER NOT NULL, capicua INTEGER NOT NULL,
        PRIMARY KEY (game_id, line)
    ) WITHOUT ROWID;
    CREATE TABLE results (
        game_id TEXT, line INTEGER, name TEXT NOT NULL,
        won INTEGER NOT NULL, pollona INTEGER NOT NULL, against TEXT NOT NULL,
        PRIMARY KEY (game_id, line)
    ) WITHOUT ROWID;

    CREATE TABLE people (person TEXT PRIMARY KEY, name TEXT NOT NULL, played INTEGER NOT NULL);
    CREATE TABLE totals (
        person TEXT, game TEXT, figure TEXT, opponent TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (person, game, figure, opponent)
    ) WITHOUT ROWID;

    CREATE TABLE imported (
        file TEXT PRIMARY KEY, modified INTEGER NOT NULL, size INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE chores (name TEXT PRIMARY KEY)
    """,
    """
    CREATE TABLE roster (
        person TEXT PRIMARY KEY, name TEXT NOT NULL,
        colour TEXT, face INTEGER, tiles TEXT, text TEXT, removed INTEGER NOT NULL
    );
    CREATE TABLE earlier_names (person TEXT PRIMARY KEY, name TEXT NOT NULL)
    """,
    """
    CREATE TABLE challenges (
        id TEXT PRIMARY KEY, person TEXT NOT NULL, game TEXT NOT NULL,
        ladder_table INTEGER NOT NULL, partner TEXT, given_up INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX challenges_by_person ON challenges (person, game);
    CREATE TABLE challenge_games (
        challenge_id TEXT, number INTEGER, file TEXT NOT NULL, outcome TEXT,
        PRIMARY KEY (challenge_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE daily_attempts (
        id TEXT PRIMARY KEY, person TEXT NOT NULL, day TEXT NOT NULL,
        file TEXT NOT NULL, margins TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX daily_attempts_by_person ON daily_attempts (person, day);
    CREATE TABLE daily_regulars (
        day TEXT, regular TEXT, margins TEXT NOT NULL, moves TEXT NOT NULL,
        PRIMARY KEY (day, regular)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE judgements (key TEXT PRIMARY KEY, coach INTEGER NOT NULL, answer TEXT NOT NULL);
    CREATE TABLE judged_games (id TEXT PRIMARY KEY, hands INTEGER NOT NULL, save TEXT NOT NULL);
    CREATE TABLE own_hands (
        person TEXT NOT NULL, deal TEXT NOT NULL, game TEXT NOT NULL,
        game_id TEXT, hand INTEGER, seat INTEGER, played INTEGER NOT NULL,
        helped INTEGER NOT NULL, points REAL NOT NULL, tranca TEXT,
        coach INTEGER, deal_points REAL, hinted INTEGER, losses TEXT,
        PRIMARY KEY (game_id, hand, seat), UNIQUE (person, deal)
    );
    CREATE INDEX own_hands_in_order ON own_hands (person, game, played, hand);
    CREATE INDEX own_hands_waiting ON own_hands (played) WHERE coach IS NULL;
    CREATE TABLE mistakes (
        game_id TEXT, hand INTEGER, seat INTEGER, step INTEGER,
        key TEXT NOT NULL, kind TEXT NOT NULL, cost REAL NOT NULL,
        PRIMARY KEY (game_id, hand, seat, step)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE answers (
        number INTEGER PRIMARY KEY, person TEXT NOT NULL, exercise TEXT NOT NULL,
        game TEXT NOT NULL, item TEXT NOT NULL, theme TEXT NOT NULL, difficulty INTEGER,
        is_right INTEGER NOT NULL, day TEXT NOT NULL
    );
    CREATE INDEX answers_by_person ON answers (person)
    """,
)
VERSION = len(_STEPS)


def version_of(sql: Transaction) -> int:
    """0 for an empty database. Raises `FileError` for one from a later release."""
    version = int(sql.value("PRAGMA user_version"))
    if version > VERSION:
        raise FileError(Fault.NEWER_VERSION, version=version, newest=VERSION)
    return version


def upgrade(sql: Transaction) -> None:
    for step in _STEPS[version_of(sql) :]:
        for statement in step.split(";"):
            sql.run(statement)
    sql.run(f"PRAGMA user_version = {VERSION}")
