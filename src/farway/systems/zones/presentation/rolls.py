"""Words for the rolls that only range zones have: for position, and to run silent."""

from msgspec.structs import replace

from farway.engine import GM
from farway.presentation.log import aside, spans
from farway.presentation.screen import Chance, RollPanel, Span, Sum, Tone
from farway.presentation.words import in_a_list
from farway.systems.fate.presentation.phrase import named
from farway.systems.fate.presentation.rolls import RollWords, figure
from farway.systems.fate.presentation.words import rung
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.zones.rules.odds import first_and_last
from farway.systems.zones.rules.position import Position, rank_among
from farway.systems.zones.rules.stealth import RigSilent
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Formation


def formation_name(battle: ZoneBattle, formation: Formation) -> str:
    lead = battle.piece(formation.pieces[0])
    name = (lead.name_for(GM) if lead else None) or "Torpedo"
    if len(formation.pieces) == 1:
        return name
    shared = battle.ships[formation.pieces[0]].formation
    return shared or f"{name} and {len(formation.pieces) - 1} more"


class ZoneRollWords(RollWords):
    battle: ZoneBattle

    def _name(self, contest: Contest, roller: Roller) -> str:
        pairs = zip(self.battle.formations, contest.rollers, strict=True)
        return formation_name(self.battle, next(one for one, roll in pairs if roll is roller))

    def odds(self, contest: Contest, middle: int | None = None) -> tuple[Chance, ...]:
        if contest.choice.act == Position.act and len(contest.rollers) > 1:
            return ()
        if contest.choice.act == RigSilent.act and len(contest.rollers) > 1:
            lost = sum(p for shifts, p in contest_odds(contest).items() if shifts > 0)
            return Chance("Still tracked", 1 - lost, "bad"), Chance("Slips away", lost, "good")
        return super().odds(contest, middle)

    def verdict(self, contest: Contest, totals: list[int]) -> tuple[str, Tone]:
        if contest.choice.act == Position.act:
            leads = self.battle.options.shove == "initiative"
            first = max(totals) if leads else min(totals)
            rolls = zip(contest.rollers, totals, strict=True)
            names = [self._name(contest, roller) for roller, total in rolls if total == first]
            if names[1:]:
                prize = "for the initiative" if leads else "to choose first"
                return f"{in_a_list(names)} tie {prize}: skill, then chance, decides", "plain"
            return f"{names[0]} {'has the initiative' if leads else 'chooses first'}", "plain"
        if contest.choice.act == RigSilent.act and len(totals) > 1:
            slips = contest.shifts(totals) > 0
            return ("Their lookouts are beaten", "good") if slips else ("Still tracked", "bad")
        return super().verdict(contest, totals)

    def with_invoke(self, contest: Contest, index: int, totals: list[int]) -> str:
        if contest.choice.act == RigSilent.act and index == 0 and contest.shifts() > 0:
            return "Harder for a scan to find"
        if contest.choice.act != Position.act:
            return super().with_invoke(contest, index, totals)
        gained = rank_among(self.battle, contest, index, totals) > rank_among(
            self.battle, contest, index, contest.totals()
        )
        return f"{rung(totals[index])}, " + (
            "and outrolls an enemy" if gained else "in the same order"
        )

    def title(self, contest: Contest) -> tuple[Span, ...]:
        position = contest.choice.act == Position.act
        return spans("Rolls for position") if position else super().title(contest)

    def sum(self, contest: Contest, roller: Roller) -> Sum:
        plain = super().sum(contest, roller)
        if contest.choice.act != Position.act:
            return plain
        odds: tuple[Chance, ...] = ()
        if len(contest.rollers) > 1 and any(one.dice is None for one in contest.rollers):
            first, last = first_and_last(contest, roller)
            between = [Chance("In between", 1 - first - last)] * (len(contest.rollers) > 2)
            odds = (
                Chance("Rolls lowest", first, "even"),
                *between,
                Chance("Rolls highest", last, "good"),
            )
        return replace(plain, name=self._name(contest, roller), odds=odds)

    def panel(self, contest: Contest, invoking: int | None = None) -> RollPanel:
        panel = super().panel(contest, invoking)
        return replace(panel, actor=None) if contest.choice.act == Position.act else panel

    def story(self, contest: Contest) -> tuple[Span, ...]:
        if contest.choice.act == RigSilent.act and len(contest.rollers) > 1:
            ship, slips = named(self.battle, contest.actor.piece, self.seat), contest.shifts() > 0
            end = "and slips past the lookouts" if slips else "but is still tracked"
            return spans(ship, f" rigs for silent running, {end}.", *self.working(contest))
        if contest.choice.act != Position.act:
            return super().story(contest)
        bits: list[str | Span] = []
        for roller in sorted(contest.rollers, key=lambda roller: roller.total):
            bits += [", " if bits else "", Span(self._name(contest, roller), roller.side), " "]
            bits.append(figure(roller))
        return tuple(aside("Rolls for position: ", *bits, "."))
