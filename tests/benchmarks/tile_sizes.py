"""How large tiles are at the end of a hand: python -m tests.benchmarks.tile_sizes"""

from game.layout.board import lay_out_board
from game.ui.table.regions import Regions
from tests.support.games import TABLE_IDS, TABLES, random_hand


def frame_for(rules):
    return Regions((1280, 720), 1, rules.seats)


def final_tile_sizes(rules, hands):
    sizes = []
    for seed in range(hands):
        *_, match = random_hand(rules, seed)
        bounds = lay_out_board(rules, match.hands[-1].position.board).bounds
        sizes.append(frame_for(rules).camera(bounds).unit)
    return sorted(sizes)


if __name__ == "__main__":
    for name, table in zip(TABLE_IDS, TABLES, strict=True):
        found = final_tile_sizes(table, 5000)
        large = sum(size >= 30 for size in found) / len(found)
        print(f"{name}: median {found[2500]:.0f} px, least {found[0]:.0f} px, 30 px+ {large:.2%}")
