"""The database's tables, and the steps that bring an earlier version of them up to date."""

from game.storage.database import notes
from game.storage.database.transaction import Transaction
from game.storage.errors import Fault, FileError
from game.storage.formats.person_ids import id_of_key, id_of_name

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
    # People get ids. A name that was changed or merged away becomes an id that is the `same_as`
    # its owner's, so that the saves which have that name still lead to them.
    """
    ALTER TABLE roster RENAME TO old_roster;
    CREATE TABLE roster (
        id TEXT PRIMARY KEY, same_as TEXT NOT NULL, name TEXT NOT NULL,
        colour TEXT, face INTEGER, tiles TEXT, text TEXT,
        removed INTEGER NOT NULL DEFAULT 0, played REAL
    );
    INSERT INTO roster (id, same_as, name, colour, face, tiles, text, removed)
        SELECT id_of_key(person), id_of_key(person), name, colour, face, tiles, text, removed
        FROM old_roster;
    INSERT OR IGNORE INTO roster (id, same_as, name)
        SELECT id_of_key(person), id_of_key(person), name FROM people;
    UPDATE roster SET played = (SELECT played / 1e9 FROM people WHERE id_of_key(person) = id);
    INSERT OR IGNORE INTO roster (id, same_as, name)
        SELECT id_of_key(person), id_of_name(name), name FROM earlier_names;
    INSERT OR IGNORE INTO roster (id, same_as, name)
        SELECT id_of_key(person), id_of_key(person), person FROM (
            SELECT person FROM answers UNION SELECT person FROM own_hands
            UNION SELECT person FROM challenges UNION SELECT person FROM daily_attempts
        );

    ALTER TABLE hands RENAME TO old_hands;
    CREATE TABLE hands (
        game_id TEXT, hand INTEGER, line INTEGER, person TEXT NOT NULL, game TEXT NOT NULL,
        won INTEGER NOT NULL, capicua INTEGER NOT NULL,
        PRIMARY KEY (game_id, hand, line)
    ) WITHOUT ROWID;
    INSERT INTO hands SELECT game_id, hand, line, id_of_name(name), game, won, capicua
        FROM old_hands JOIN games ON id = game_id;
    CREATE INDEX hands_by_person ON hands (person, game, won, capicua);

    ALTER TABLE results RENAME TO old_results;
    CREATE TABLE results (
        game_id TEXT, line INTEGER, person TEXT NOT NULL, game TEXT NOT NULL,
        won INTEGER NOT NULL, pollona INTEGER NOT NULL, assisted INTEGER NOT NULL,
        against TEXT NOT NULL,
        PRIMARY KEY (game_id, line)
    ) WITHOUT ROWID;
    INSERT INTO results
        SELECT game_id, line, id_of_name(name), game, won, pollona, assisted, against
        FROM old_results JOIN games ON id = game_id;
    CREATE INDEX results_by_person ON results (person, game, won, pollona, assisted, against);

    UPDATE challenges SET person = id_of_key(person);
    UPDATE daily_attempts SET person = id_of_key(person);
    UPDATE own_hands SET person = id_of_key(person);
    CREATE INDEX own_hands_by_time ON own_hands (played);
    UPDATE answers SET person = id_of_key(person);
    ALTER TABLE answers ADD COLUMN is_first INTEGER NOT NULL DEFAULT 0;
    UPDATE answers SET is_first = 1
        WHERE number IN (SELECT min(number) FROM answers GROUP BY person, exercise, game, item);
    DROP INDEX answers_by_person;
    CREATE INDEX answers_in_order ON answers (person, exercise, game, number);
    CREATE UNIQUE INDEX first_answers ON answers (person, exercise, game, item) WHERE is_first;

    CREATE TABLE lessons (person TEXT, lesson TEXT, PRIMARY KEY (person, lesson)) WITHOUT ROWID;
    CREATE TABLE guided_hands_offered (game TEXT PRIMARY KEY);
    CREATE TABLE nights (id TEXT NOT NULL UNIQUE, night TEXT NOT NULL);

    DROP TABLE saves;
    CREATE TABLE saves (
        is_example INTEGER, file TEXT, modified INTEGER NOT NULL, size INTEGER NOT NULL,
        kind TEXT NOT NULL, played REAL NOT NULL, game TEXT NOT NULL, hands INTEGER NOT NULL,
        night TEXT, summary TEXT NOT NULL,
        UNIQUE (is_example, file)
    );
    CREATE INDEX saves_in_order ON saves (kind, played, file);
    CREATE INDEX saves_by_night ON saves (night) WHERE night IS NOT NULL;
    ALTER TABLE imported DROP COLUMN modified;
    UPDATE imported SET file = 'statistics/' || file;

    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT);
    INSERT INTO notes SELECT 'gap', 'recovered' FROM chores WHERE name = 'recount';
    DROP TABLE old_roster; DROP TABLE old_hands; DROP TABLE old_results;
    DROP TABLE people; DROP TABLE totals; DROP TABLE earlier_names; DROP TABLE chores
    """,
    # A day is scored by accuracy, from its `costs`. Those that were finished keep their old scores.
    """
    ALTER TABLE daily_attempts ADD COLUMN costs TEXT;
    ALTER TABLE daily_attempts ADD COLUMN by_result INTEGER NOT NULL DEFAULT 0;
    UPDATE daily_attempts SET by_result = 1 WHERE margins LIKE '%,%,%,%'
    """,
)
VERSION = len(_STEPS)


def version_of(sql: Transaction) -> int:
    """Return the version, or 0 if it is empty. Raises `FileError` for one from a later release."""
    version = int(sql.value("PRAGMA user_version"))
    if version > VERSION:
        raise FileError(Fault.NEWER_VERSION, version=version, newest=VERSION)
    return version


def upgrade(sql: Transaction) -> None:
    """Take the steps that the database lacks."""
    version = version_of(sql)
    sql.define(id_of_key)
    sql.define(id_of_name)
    for step in _STEPS[version:]:
        for statement in step.split(";"):
            sql.run(statement)
    if not version:
        notes.set_gap(sql, notes.Gap.NEW)
    touch(sql)


def touch(sql: Transaction) -> None:
    """Write the version, which is the smallest change that shows whether the disk takes any."""
    sql.run(f"PRAGMA user_version = {VERSION}")
