"""How often a level follows the maxims: python -m tests.benchmarks.conventions LEVEL"""

import sys
from collections import defaultdict
from itertools import islice

from game.ai.conventions import maxims
from game.ai.levels import decide
from game.ai.simulator.convert import table_of
from game.engine.variants.cuban import Cuban
from tests.benchmarks.positions import choices

if __name__ == "__main__":
    followed = defaultdict(list)
    for match in islice(choices(Cuban(), "veterano", seed=1), 600):
        view = match.view(match.turn)
        for name, plays in maxims(view, table_of(view.position)):
            followed[name].append(decide(sys.argv[1], view, 0) in plays)
    for name, each in sorted(followed.items()):
        print(f"{name}: {sum(each)} of {len(each)}")
