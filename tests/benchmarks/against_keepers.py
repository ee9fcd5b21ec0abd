"""LEVEL against Longana players who keep their longest string.

python -m tests.benchmarks.against_keepers LEVEL [arena options]
"""

import sys

from game.cli.arena import arena
from game.cli.arguments import parser
from game.text.translator import Translator
from tests.benchmarks.string_keeper import KEEPER, decide

if __name__ == "__main__":
    level, *options = sys.argv[1:]
    contest = ["arena", level, level, "--game", "longana", *options]
    args = parser(Translator("en")).parse_args(contest)
    args.opponent = KEEPER
    sys.exit(arena(args, Translator("en"), decide))
