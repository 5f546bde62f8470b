"""A contest in words: its odds, its sums and what it comes to."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from farway.engine import FATE_DICE, Part, Seat, among, total
from farway.presentation.after.luck import Scoring
from farway.presentation.log import aside, spans
from farway.presentation.screen import Chance, RollPanel, Span, Sum, Tone
from farway.systems.fate.presentation.orders import phrasing
from farway.systems.fate.presentation.phrase import (
    Names,
    crew_name,
    filled,
    named,
    names_in,
    worded,
)
from farway.systems.fate.presentation.story import melee_score, sentence
from farway.systems.fate.presentation.words import rung
from farway.systems.fate.rules.attack import blow, is_fatal
from farway.systems.fate.rules.boarding import victories
from farway.systems.fate.rules.hazards import hazard_harm
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.invokes import BONUS
from farway.systems.fate.rules.kinds import stylish_defender
from farway.systems.fate.rules.ladder import LADDER, STYLE, Grade, grade, word
from farway.systems.fate.rules.odds import Stance, by_grade, opposition, shift_odds, stance
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest, Roller, Stakes

_TONES: Final[Mapping[Grade, Tone]] = {
    "fail": "bad", "tie": "even", "succeed": "good", "style": "great",
}  # fmt: skip
_GRADES: Final = list(_TONES)


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def success(contest: Contest) -> float:
    """The chance that an attack does harm or grapples, or that any other roll ties or better."""
    return _success(stance(contest.actor), opposition(contest), contest.stakes)


# A prompt has dozens of options, and a fight only a few different sums.
@lru_cache(maxsize=4096)
def _success(actor: Stance, against: tuple[Stance, ...], stakes: Stakes | None) -> float:
    def succeeds(shifts: int) -> bool:
        if stakes is None:
            return shifts >= 0
        result = blow(shifts, stakes)
        return result.hit if stakes.only_touches else result.harm > 0

    return sum(p for shifts, p in shift_odds(actor, against).items() if succeeds(shifts))


@lru_cache(maxsize=4096)
def _graded(actor: Stance, against: tuple[Stance, ...], attack: bool) -> tuple[Chance, ...]:
    labels = ("Miss", "Tie", "Hit", "Style") if attack else ("Fail", "Tie", "Succeed", "Style")
    chances = by_grade(shift_odds(actor, against)).items()
    return tuple(
        Chance(label, p, _TONES[got]) for label, (got, p) in zip(labels, chances, strict=True)
    )


def total_odds(roller: Roller, middle: int) -> tuple[Chance, ...]:
    """The chance of each total near `middle`, with the long tails gathered up."""
    odds = shift_odds(stance(roller))
    low = sum(p for rolled, p in odds.items() if rolled <= middle - 2)
    high = sum(p for rolled, p in odds.items() if rolled >= middle + 2)
    return (
        Chance(f"{word(middle - 2)} or worse", low, "bad"),
        Chance(word(middle - 1), odds.get(middle - 1, 0), "even"),
        Chance(word(middle), odds.get(middle, 0), "plain"),
        Chance(word(middle + 1), odds.get(middle + 1, 0), "good"),
        Chance(f"{word(middle + 2)} or better", high, "great"),
    )


class RollWords:
    """Words for the contests of one battle, as one seat knows it."""

    def __init__(self, battle: FateBattle, seat: Seat) -> None:
        self.battle = battle
        self.seat = seat

    def odds(self, contest: Contest, middle: int | None = None) -> tuple[Chance, ...]:
        """Each outcome's chance. Where totals count, they are told round `middle`, or the sum."""
        actor = contest.actor
        if kind_of(self.battle, contest.choice.act).one_outcome:
            return _graded(stance(actor), opposition(contest), bool(contest.stakes))
        middle = actor.total if middle is None else middle
        return total_odds(actor, middle) if actor.dice is None else ()

    def mixed_odds(self, rolls: Sequence[tuple[float, Contest]]) -> tuple[Chance, ...]:
        """Each outcome's chance, over the rolls that an order may come to."""
        if len(rolls) == 1:
            return self.odds(rolls[0][1])
        middle = round(sum([p * roll.actor.total for p, roll in rolls]))
        outcomes = zip(*[self.odds(roll, middle) for _, roll in rolls], strict=True)
        return tuple(
            replace(each[0], p=sum([p * odds.p for (p, _), odds in zip(rolls, each, strict=True)]))
            for each in outcomes
        )

    def verdict(self, contest: Contest, totals: list[int]) -> tuple[str, Tone]:
        if not kind_of(self.battle, contest.choice.act).one_outcome:
            return rung(totals[0]), "plain"
        shifts, stakes = contest.shifts(totals), contest.stakes
        if contest.choice.act == "board":
            text = self._melee(contest, victories(shifts))
        elif contest.choice.place:
            text = self._threaded(contest, shifts)
        elif stakes is None:
            results = phrasing(self.battle, contest.choice.act).results
            text = worded(results[_GRADES.index(grade(shifts))], self._names(contest))
        elif not (result := blow(shifts, stakes, bool(contest.trade))).hit:
            text = (
                "A tie: a boost"
                if result.boost
                else "Shot down"
                if contest.choice.point_defense
                else "A miss"
            )
        elif stakes.grapples:
            text = "Grappled, with a boost" if result.boost else "Grappled"
        elif stakes.only_touches:
            text = "A hit, with a boost" if result.boost else "A hit"
        elif result.harm == 0:
            text = "The armor holds: a boost"
        elif is_fatal(self.battle, contest, self.seat, result.harm):
            text = f"A fatal hit for {result.harm}"
        else:
            style = ", with style" if shifts >= STYLE else ""
            text = f"A hit for {result.harm}" + (", and a boost" if result.boost else style)
        if grade(shifts) == "fail" and self._defended_with_style(contest, totals):
            text += ", and a boost for the defender"
        return text, _TONES[grade(shifts)]

    def _names(self, contest: Contest) -> Names:
        ship = self.battle.ships.get(contest.actor.ship)
        return names_in(self.battle, ship, contest.choice, self.seat)

    def _threaded(self, contest: Contest, shifts: int) -> str:
        ship = self.battle.ships.get(contest.actor.piece)
        if shifts >= 0:
            return "Through unharmed" if shifts else "Through, by a hair"
        if ship is None or not ship.crewed:
            return "It does not get through"
        if not among(self.seat, ship.sheet_seen_by()):
            return "It is struck"
        harm = total(hazard_harm(self.battle, contest, shifts))
        return f"A hit for {harm}" if harm else "The armor holds"

    def _melee(self, contest: Contest, gained: int) -> str:
        if not gained:
            return "Neither side gives ground"
        won, lost = melee_score(self.battle, contest, gained)
        return f"The boarders {'gain ground' if gained > 0 else 'fall back'}, {won} to {lost}"

    def _defended_with_style(self, contest: Contest, totals: list[int]) -> bool:
        rewarded = kind_of(self.battle, contest.choice.act).defended
        return rewarded and stylish_defender(contest, totals) is not None

    def invoked(self, contest: Contest, index: int, times: int = 1) -> str:
        """What so many invokes for one roller would come to."""
        totals = contest.totals()
        totals[index] += BONUS * times
        return self.with_invoke(contest, index, totals)

    def with_invoke(self, contest: Contest, index: int, totals: list[int]) -> str:
        now, then = self.verdict(contest, contest.totals())[0], self.verdict(contest, totals)[0]
        if then != now:
            return then
        ahead = contest.shifts() < 0 if index else contest.shifts() > 0
        return "No better yet" if ahead else "Not enough yet"

    def title(self, contest: Contest) -> tuple[Span, ...]:
        actor, words = contest.actor, phrasing(self.battle, contest.choice.act)
        ship = self.battle.ships.get(actor.ship)
        subject: list[str | Span] = [named(self.battle, actor.piece, self.seat)]
        if ship and crew_name(ship, actor.crew, self.seat) and ship.id == actor.piece:
            subject = [ship.crew[actor.crew].name, " aboard ", *subject]
        if contest.choice.act == "arrival":
            subject += [" from ", named(self.battle, ship.id, self.seat)] if ship else []
        doing = filled(words.doing, self._names(contest))
        if contest.choice.point_defense:
            guard = contest.rollers[-1].piece
            whose = (
                ["its"]
                if guard == contest.choice.target
                else [named(self.battle, guard, self.seat), "’s"]
            )
            doing += [", into ", *whose, " point defense"]
        return spans(*subject, " ", *doing)

    def sum(self, contest: Contest, roller: Roller) -> Sum:
        name = spans(named(self.battle, roller.piece, self.seat))[0].text
        ship = self.battle.ships.get(roller.piece)
        if ship and crew_name(ship, roller.crew, self.seat):
            name = f"{ship.crew[roller.crew].name}, {name}"
        return Sum(
            name,
            roller.side,
            _gathered(roller.parts),
            roller.total,
            "" if roller.dice is None else LADDER.get(roller.total, ""),
            None if roller.dice == () else "fate",
            roller.dice or (),
        )

    def panel(self, contest: Contest, invoking: int | None = None) -> RollPanel:
        """`invoking` is the roller whose turn it is to invoke."""
        sums = [self.sum(contest, roller) for roller in contest.rollers]
        if (difficulty := contest.difficulty) is not None:
            sums.append(
                Sum("Difficulty", None, difficulty, total(difficulty), word(total(difficulty)))
            )
        falling = any(roller.dice is None for roller in contest.rollers)
        blank: tuple[str, Tone] = ("", "plain")
        verdict, tone = blank if falling else self.verdict(contest, contest.totals())
        hint = ""
        if invoking is not None and not falling:
            hint = f"One more invoke, for +{BONUS} → {self.invoked(contest, invoking)}"
        return RollPanel(
            "".join(span.text for span in self.title(contest)),
            tuple(sums),
            self.odds(contest) if falling else (),
            verdict,
            tone,
            hint,
            contest.actor.piece or None,
            contest.choice.target or None,
        )

    def story(self, contest: Contest) -> tuple[Span, ...]:
        """A finished roll as a sentence, and then its totals."""
        return spans(*sentence(self.battle, contest, self.seat), *self.working(contest))

    def working(self, contest: Contest) -> list[Span]:
        others = [figure(roller) for roller in contest.rollers[1:]]
        if (difficulty := contest.difficulty) is not None:
            others.append(Span(rung(total(difficulty)), parts=difficulty))
        strongest = sorted(others, key=lambda span: -total(span.parts))[:1]
        return aside(" ", figure(contest.actor), " against " * len(strongest), *strongest, ".")


def _gathered(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """A long run of invokes as one part. The log names each."""
    invokes = [part for part in parts if part.source == "invoke"]
    if len(invokes) < 3:
        return parts
    rest = [part for part in parts if part.source != "invoke"]
    return (*rest, Part(f"{len(invokes)} invokes", total(invokes), "F5"))


def figure(roller: Roller) -> Span:
    """A total that opens into its parts."""
    dice = (Part("Dice", sum(roller.dice), "F2"),) if roller.dice else ()
    return Span(rung(roller.total), parts=(*dice, *roller.parts))


LUCK: Final = Scoring(
    lambda roll: {-1: -1, 0: 0, 1: 1} if roll.die == "fate" else {},
    "",
    "Fate dice are added up.",
    summed=FATE_DICE.count,
)
