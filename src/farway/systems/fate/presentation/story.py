"""A finished roll as a sentence to read aloud: who did what to whom, and what came of it."""

from collections.abc import Mapping
from typing import Final

from farway.engine import Seat
from farway.presentation.log import number
from farway.presentation.screen import Span
from farway.presentation.words import count, in_a_list
from farway.systems.fate.presentation.orders import grant_words, phrasing
from farway.systems.fate.presentation.phrase import Bits, doer, filled, named, names_in
from farway.systems.fate.presentation.words import sentence_case
from farway.systems.fate.rules.advantage import NewAdvantage, Overcoming
from farway.systems.fate.rules.attack import blow, harm_parts
from farway.systems.fate.rules.boarding import victories
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.kinds import stylish_defender
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest


def sentence(battle: FateBattle, contest: Contest, seat: Seat) -> list[str | Span]:
    """A roll in words, from a battle as the seat knows it."""
    actor, choice = contest.actor, contest.choice
    kind = kind_of(battle, choice.act)
    words = phrasing(battle, choice.act, edge_for(contest.shifts()))
    ship, own = battle.ships.get(actor.ship), named(battle, actor.ship or actor.piece, seat)
    who: Bits = [named(battle, actor.piece, seat)]
    if ship and ship.id == actor.piece:
        who = doer(battle, ship, actor.crew, seat)
    whose: Bits = ["its"] if who[-1] == own else [own, "’s"]
    names: dict[str, Bits] = {"who": who, "ship": [own], "whose": whose, "gun": ["a weapon"]}
    if ship and 0 <= choice.weapon < len(ship.weapons):
        names["gun"] = [*whose, " ", ship.weapons[choice.weapon].name]
    names["defender"] = [named(battle, contest.rollers[-1].piece, seat)]

    def name(field: str) -> Bits | None:
        return names.get(field) or names_in(battle, ship, choice, seat)(field)

    names["doing"] = filled(words.doing, name)
    if not kind.one_outcome:
        return filled("{who} {doing}.", name)
    if contest.stakes:
        text = _attack(battle, contest, names)
    elif choice.act == "board":
        text = _melee(battle, contest)
    else:
        text = words.told[contest.shifts() >= 0]
        if not choice.aspect:
            text = text.replace("“{aspect}”", "{aspect}")
    if kind.defended and stylish_defender(contest, contest.totals()) is not None:
        text += " {defender} gains a boost for it."
    elif isinstance(kind, Overcoming) and contest.shifts() == 0:
        text += " It is a near thing: the GM names a minor cost."
    elif isinstance(kind, NewAdvantage) and contest.shifts() == 0:
        text += " It is fleeting: just a boost."
    elif isinstance(kind, Overcoming) and contest.shifts() >= STYLE:
        text += " It is done with style, for a boost."
    first, *rest = filled(text, name)
    # Names are spans, and keep the case in which they were typed.
    return [sentence_case(first) if isinstance(first, str) else first, *rest]


def _attack(battle: FateBattle, contest: Contest, names: dict[str, Bits]) -> str:
    """An attack's sentence. The names that only an attack has are added to `names`."""
    stakes, choice, shifts = contest.stakes, contest.choice, contest.shifts()
    assert stakes
    result = blow(shifts, stakes, bool(contest.trade))
    names["harm"] = [number(count(result.harm, "shift"), *harm_parts(contest))]
    launched = contest.actor.ship in battle.ships
    shot = names["who"] if contest.actor.piece in battle.ordnance else None
    owned = [*names["ship"], "’s ", *(shot or [choice.kind])]
    names["shot"] = owned if launched else shot or [f"a {choice.kind}"]
    boost = " That earns a boost." if result.boost and launched else ""
    if stakes.grapples:
        caught = "{who} catches {target} in a tractor beam."
        if choice.target in battle.ships and battle.ships[choice.target].grapple:
            caught = "{who} tightens the hold on {target}."
        missed = "{who} reaches for {target} with a tractor beam, and {just}misses."
        return (caught if result.hit else missed.replace("{just}", "just " * (shifts == 0))) + boost
    if choice.point_defense:
        guard = "its" if contest.rollers[-1].piece == choice.target else "{defender}’s"
        if not result.hit:
            short = "" if guard == "its" else ", short of {target}"
            return "{defender}’s point defense shoots down {shot}" + f"{short}.{boost}"
        start = "{shot} dives at {target} through " + f"{guard} point defense"
    else:
        start = _OPENINGS.get(choice.act, "{who} fires {gun} at {target}")
    gains = (
        in_a_list([grant_words(grant) for grant in stakes.payload.on_hit]) if stakes.payload else ""
    )
    rider = f" It has {gains}, for now." if gains and launched else ""
    if result.harm:
        return start + ", and hits for {harm}" + (" and a boost." if boost else ".") + rider
    if result.hit and stakes.only_touches:
        return f"{start}, and hits.{rider}{boost}"
    if result.hit:
        return f"{start}, but the armor holds.{rider}{boost}"
    if stylish_defender(contest, contest.totals()) is not None:
        return f"{start}, and misses by a mile."
    return f"{start}, and {'just ' * (shifts >= -1)}misses.{boost}"


_OPENINGS: Final[Mapping[str, str]] = {
    "arrival": "{shot} homes in on {target}",
    "called_shot": "{who} takes careful aim at {target} with {gun}",
}


def melee_score(battle: FateBattle, contest: Contest, gained: int) -> tuple[int, int]:
    """The victories of the boarders and of the defenders, once these are counted."""
    prize = battle.ships.get(contest.choice.target)
    won, lost = (prize.boarders.won, prize.boarders.lost) if prize and prize.boarders else (0, 0)
    return won + max(gained, 0), lost + max(-gained, 0)


def _melee(battle: FateBattle, contest: Contest) -> str:
    gained = victories(contest.shifts())
    won, lost = melee_score(battle, contest, gained)
    if not gained:
        return "The fight aboard {target} rages on, and neither side gives ground."
    push = "push deeper into" if gained > 0 else "are driven back through"
    return f"The boarders from {{ship}} {push} {{target}}: it stands at {won} to {lost}."
