"""Cuban dominoes: four seats, one line, two ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.engine.actions import Pass, Play, Turn
from game.engine.board import Arm, Board
from game.engine.opening import Lead, Opening, OpeningReason, by_highest_double
from game.engine.outcome import GameResult, HandResult, Verdict
from game.engine.refusals import Reason, Refusal, refusal
from game.engine.rules import Groups, Rules, RuleValue, weigh
from game.engine.tiles import Deal, Rack, Tile, doubles, full_set, weight

DRAWS = ("draw", "draw-teams")


@dataclass(frozen=True)
class Cuban(Rules):
    """The rules of Cuban dominoes. Each field is a house rule, described in docs/rules.md."""

    game: ClassVar[str] = "cuban"
    seat_counts: ClassVar[tuple[int, ...]] = (4,)
    choices: ClassVar[Mapping[str, tuple[RuleValue, ...]]] = {
        "target": (50, 100, 150, 200),
        "first_opener": (*DRAWS, "gorda", "gorda-redeal", "highest-double"),
        "must_lead_double": (False, True),
        "next_opener": ("winner", "winning-team", "rotate"),
        "after_draw": ("same", "next"),
        "five_doubles": (False, True),
        "tranca_count": ("player", "team"),
        "tranca_tie": ("draw", "opener"),
        "score": ("opponents", "all"),
        "salida_bonus": (0, 20),
        "capicua": ("cheer", "double"),
        "capicua_strict": (False, True),
        "capicua_doubles": (True, False),
        "pollona": ("double", "single"),
        "highest": (9, 6),
        "teams": (True, False),
    }

    first_opener: str = "draw"
    must_lead_double: bool = False
    next_opener: str = "winner"
    after_draw: str = "same"
    five_doubles: bool = False
    tranca_count: str = "player"
    tranca_tie: str = "draw"
    score: str = "opponents"
    salida_bonus: int = 0
    capicua: str = "cheer"
    capicua_strict: bool = False
    capicua_doubles: bool = True
    pollona: str = "double"
    highest: int = 9
    teams: bool = True

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return full_set(self.highest)

    @property
    def rack_size(self) -> int:
        return self.highest + 1

    @property
    def sides(self) -> Groups:
        return ((0, 2), (1, 3)) if self.teams else super().sides

    @property
    def draw_groups(self) -> Groups:
        return self.sides if self.first_opener == "draw-teams" else super().draw_groups

    def thrown_in(self, deal: Deal, last: HandResult | None) -> Refusal | None:
        if self.five_doubles:  # C1
            for seat, rack in enumerate(deal):
                if len(doubles(rack)) >= 5:
                    return refusal(Reason.FIVE_DOUBLES, seat=seat)
        if last is None and self.first_opener not in DRAWS:  # C2
            dealt = [tile for rack in deal for tile in doubles(rack)]
            gorda = Tile(self.highest, self.highest)
            if self.first_opener == "gorda-redeal" and gorda not in dealt:
                return refusal(Reason.GORDA_ASLEEP, tile=gorda)
            if not dealt:
                return refusal(Reason.NO_DOUBLE)
        return None

    def opening(self, deal: Deal, last: HandResult | None) -> Opening:
        if last is None:  # C2
            if self.first_opener in DRAWS:
                return Opening(OpeningReason.DRAW, self.seats_from(0))
            return by_highest_double(deal, Lead.SHOWN if self.must_lead_double else Lead.ANY)
        following = self.seats_from(last.opener)[1]
        if self.next_opener == "rotate":  # C3
            return Opening(OpeningReason.ROTATION, (following,))
        if last.winner is None and self.after_draw == "next":
            return Opening(OpeningReason.NEXT_AFTER_DRAW, (following,))
        if last.winner is None:
            return Opening(OpeningReason.AGAIN, (last.opener,))
        if self.next_opener == "winning-team" and self.teams:
            return Opening(OpeningReason.WINNERS_CHOOSE, self.seats_from(last.winner)[::2])
        return Opening(OpeningReason.WON, (last.winner,))

    def after_salida(self, tile: Tile) -> Board:
        return Board(tile, (Arm(tile.high), Arm(tile.low)))

    def domino(
        self, left: tuple[Rack, ...], opener: int, winner: int, tile: Tile, before: Board
    ) -> HandResult:
        capicua = self._is_capicua(tile, before)
        multiplier = 2 if capicua and self.capicua == "double" else 1
        counted = self._counted(winner)
        return HandResult(Verdict.WENT_OUT, opener, winner, left, counted, capicua, multiplier)

    def tranca(self, left: tuple[Rack, ...], opener: int) -> HandResult:  # C5
        by_team = self.teams and self.tranca_count == "team"
        ranked, lightest = weigh(left, self.sides if by_team else super().sides)
        sides = {self.side_of(group[0]) for group in lightest}
        if len(sides) == 1:
            side = sides.pop()
            verdict = Verdict.LIGHTEST_TEAM if by_team else Verdict.LIGHTEST_PLAYER
        elif self.tranca_tie == "opener" and self.side_of(opener) in sides:
            side, verdict = self.side_of(opener), Verdict.TIE_TO_OPENER
        else:
            return HandResult(Verdict.TIED, opener, None, left, weighed=ranked)
        in_turn = [seat for seat in self.seats_from(opener) if self.side_of(seat) == side]
        winner = min(in_turn, key=lambda seat: weight(left[seat]))
        return HandResult(verdict, opener, winner, left, self._counted(winner), weighed=ranked)

    def bonus(self, turns: Sequence[Turn]) -> int:  # C6
        match turns[:2]:
            case Turn(_, Play(salida)), Turn(_, Pass()) if salida.is_double:
                return self.salida_bonus
        return 0

    def game_result(self, scores: Sequence[int], last: HandResult) -> GameResult | None:  # C8
        result = super().game_result(scores, last)
        if result is None or sum(scores) > scores[result.side]:
            return result
        return GameResult(result.side, pollona=True, games=2 if self.pollona == "double" else 1)

    def _is_capicua(self, tile: Tile, before: Board) -> bool:  # C7
        one, other = before.ends
        if self.capicua_strict and one == other:
            return False
        if tile.is_double and not self.capicua_doubles:
            return False
        return one in tile and other in tile

    def _counted(self, winner: int) -> tuple[int, ...]:  # C6
        return self.seats_from(0) if self.score == "all" else self.opponents_of(winner)
