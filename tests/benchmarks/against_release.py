"""Today's LEVEL against OPPONENT as it was first released.

python -m tests.benchmarks.against_release LEVEL OPPONENT [arena options]
"""

import sys

from game.cli.arena import arena
from game.cli.arguments import parser
from game.text.translator import Translator
from tests.benchmarks.released_levels import PREFIX, decide, unpack

if __name__ == "__main__":
    args = parser(Translator("en")).parse_args(["arena", *sys.argv[1:]])
    args.opponent = PREFIX + args.opponent
    unpack()  # before the workers all try to
    sys.exit(arena(args, Translator("en"), decide))
