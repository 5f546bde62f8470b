"""Getting through a hazard (T1). Each system says when a piece has moved through one."""

from collections.abc import Hashable

from msgspec.structs import replace

from farway.engine import NOBODY, Part, Referee, Step, total
from farway.systems.fate.rules.damage import strike
from farway.systems.fate.rules.edges import without_edges
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import ContestKind
from farway.systems.fate.rules.ordnance import remove_ordnance
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.sums import armor_of, roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import PILOT
from farway.systems.fate.state.ship import FateShip, Ordnance


def hazard_contest(
    battle: FateBattle, piece: FateShip | Ordnance, place: int, harder: int = 0
) -> Contest:
    """`place` is an index, and `harder` is what the piece's speed adds."""
    name, hazard = battle.places[place].name, battle.places[place].hazard
    assert hazard
    difficulty = [Part(name, hazard.difficulty, "T1")]
    if harder:
        difficulty.append(Part("Speed", harder, "T1"))
    if isinstance(piece, FateShip):
        rolled = roller(battle, Context(piece, piece.pilot(), PILOT, "overcome", "fly"))
        seen_by = piece.watched_by()
    else:
        rolled = Roller(piece.id, piece.side, NOBODY, 0, piece.weapon.skill, piece.attack)
        seen_by = 1 << piece.side
    return Contest(ActionChoice(Threading.act, place=name), (rolled,), seen_by, tuple(difficulty))


def hazard_harm(battle: FateBattle, contest: Contest, shifts: int) -> tuple[Part, ...]:
    """The hit that a ship takes for a roll of so many shifts. Empty if it takes none."""
    hazard = battle.place_called(contest.choice.place).hazard
    assert hazard
    if shifts >= 0:
        return ()
    armor = armor_of(battle, battle.ships[contest.actor.piece])
    harm = (
        Part("Shifts", -shifts, "F2"),
        *[Part(contest.choice.place, hazard.rating, "T1")] * (hazard.rating > 0),
        *[replace(part, value=-part.value) for part in armor],
    )
    return harm if total(harm) > 0 else ()


class Threading(ContestKind):
    act = "hazard"
    rule = "T1"

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return total(hazard_harm(battle, contest, contest.shifts(totals)))

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        battle, piece = ref.battle, contest.actor.piece
        if contest.shifts() >= 0:
            return
        if piece in battle.ordnance:
            remove_ordnance(ref, battle.ordnance[piece], "hazard", contest.choice.place)
        elif rules_of(battle).takes_hit(ref, piece):
            harm = hazard_harm(ref.battle, contest, contest.shifts())
            ref.put(without_edges(ref.battle, ref.battle.ships[piece], "hit"))
            if harm:
                strike(ref, piece, harm, None)


class MeetHazard(Step, frozen=True, tag="meet_hazard"):
    piece: int
    place: int
    harder: int = 0

    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        piece = battle.ships.get(self.piece) or battle.ordnance.get(self.piece)
        if piece and piece.in_play:
            open_contest(ref, hazard_contest(battle, piece, self.place, self.harder))
