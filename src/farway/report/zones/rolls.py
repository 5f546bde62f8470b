"""Words for the rolls that only range zones have: for position, and to run silent."""

from msgspec.structs import replace

from farway.fate.contest import Contest, Effort
from farway.fate.odds import contest_odds
from farway.report.fate.rolls import RollWords, figure
from farway.report.fate.words import rung
from farway.report.log import spans
from farway.report.screen import Chance, RollPanel, Span, Sum, Tone
from farway.zones.battle import ZoneBattle
from farway.zones.odds import first_and_last
from farway.zones.pieces import Formation
from farway.zones.position import Position, rank_among
from farway.zones.stealth import RigSilent


def formation_name(battle: ZoneBattle, formation: Formation) -> str:
    lead = battle.piece(formation.pieces[0])
    name = lead.name if lead else "Torpedo"
    if len(formation.pieces) == 1:
        return name
    shared = battle.ships[formation.pieces[0]].formation
    return shared or f"{name} and {len(formation.pieces) - 1} more"


class ZoneRollWords(RollWords):
    battle: ZoneBattle

    def _name(self, contest: Contest, effort: Effort) -> str:
        pairs = zip(self.battle.formations, contest.efforts, strict=True)
        return formation_name(self.battle, next(one for one, roll in pairs if roll is effort))

    def odds(self, contest: Contest) -> tuple[Chance, ...]:
        if contest.choice.act == Position.act and len(contest.efforts) > 1:
            return ()
        if contest.choice.act == RigSilent.act and len(contest.efforts) > 1:
            lost = sum(p for shifts, p in contest_odds(contest).items() if shifts > 0)
            return Chance("Still tracked", 1 - lost, "bad"), Chance("Slips away", lost, "good")
        return super().odds(contest)

    def verdict(self, contest: Contest, totals: list[int]) -> tuple[str, Tone]:
        if contest.choice.act == Position.act:
            if totals.count(min(totals)) > 1:
                return "A tie for lowest: skill, then chance, decides", "plain"
            lowest = contest.efforts[totals.index(min(totals))]
            return f"{self._name(contest, lowest)} chooses first", "plain"
        if contest.choice.act == RigSilent.act and len(totals) > 1:
            slips = contest.shifts(totals) > 0
            return ("Their lookouts are beaten", "good") if slips else ("Still tracked", "bad")
        return super().verdict(contest, totals)

    def with_invoke(self, contest: Contest, index: int, totals: list[int]) -> str:
        if contest.choice.act != Position.act:
            return super().with_invoke(contest, index, totals)
        gained = rank_among(contest, index, totals) > rank_among(contest, index, contest.totals())
        return f"{rung(totals[index])}, " + ("and chooses later" if gained else "in the same order")

    def title(self, contest: Contest) -> tuple[Span, ...]:
        position = contest.choice.act == Position.act
        return spans("Rolls for position") if position else super().title(contest)

    def sum(self, contest: Contest, effort: Effort) -> Sum:
        plain = super().sum(contest, effort)
        if contest.choice.act != Position.act:
            return plain
        odds: tuple[Chance, ...] = ()
        if len(contest.efforts) > 1 and any(one.dice is None for one in contest.efforts):
            first, last = first_and_last(contest, effort)
            between = [Chance("In between", 1 - first - last)] * (len(contest.efforts) > 2)
            odds = (
                Chance("Chooses first", first, "even"),
                *between,
                Chance("Chooses last", last, "good"),
            )
        return replace(plain, name=self._name(contest, effort), odds=odds)

    def panel(self, contest: Contest, invoking: int | None = None) -> RollPanel:
        panel = super().panel(contest, invoking)
        return replace(panel, actor=None) if contest.choice.act == Position.act else panel

    def story(self, contest: Contest) -> tuple[Span, ...]:
        if contest.choice.act != Position.act:
            return super().story(contest)
        bits: list[str | Span] = []
        for effort in sorted(contest.efforts, key=lambda effort: effort.total):
            bits += [", " if bits else "", Span(self._name(contest, effort), effort.side), " "]
            bits.append(figure(effort))
        return spans("Rolls for position: ", *bits, ".")
