"""What is said over a whole game."""

from collections import Counter

import pytest

from game.engine.setup import Regular
from game.text.conversation import Conversation
from game.text.translator import Translator
from tests.support.games import TABLE_IDS, TABLES, random_game, setup_of

WORDS = Translator("en")


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_nobody_repeats_a_line_and_most_moves_pass_in_silence(rules):
    setup, talkers = setup_of(rules, level=Regular.NENA), range(1, rules.seats)
    lines = turns = 0
    for seed in range(8):
        conversation, said = Conversation(), Counter()
        for match, _ in random_game(rules, seed):
            view = match.view(0)
            heard = conversation.lines(view, setup, talkers)
            if view.result:
                assert heard == Conversation().lines(view, setup, talkers), "as in a resumed game"
                said.update((line.seat, line.phrase.said_in(WORDS)) for line in heard)
                turns += len(view.position.turns)
        assert max(said.values()) == 1
        lines += said.total()
    assert 0.03 < lines / turns < 0.17
