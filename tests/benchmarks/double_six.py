"""`maestro` against the `dominoes` package, which must be installed first.

python -m tests.benchmarks.double_six START_MOVE SAMPLE_SIZE [arena options]
"""

import sys

from game.cli.arena import arena
from game.cli.arguments import parser
from game.text.translator import Translator
from tests.benchmarks.dominoes_package import decide

RULES = ["--rule=highest=6", "--rule=tranca_count=team", "--rule=score=all"]

if __name__ == "__main__":
    start_move, sample_size, *options = sys.argv[1:]
    args = parser(Translator("en")).parse_args(["arena", "maestro", "maestro", *RULES, *options])
    args.opponent = f"alphabeta-{start_move}-{sample_size}"
    sys.exit(arena(args, Translator("en"), decide))
