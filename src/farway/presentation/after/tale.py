"""A fight in a few paragraphs that a GM would post to the group, picked from one seat's log."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from farway.engine import total
from farway.presentation.screen import Feat, Line, Screen
from farway.presentation.telling import SEQUEL, gist_of, said_aloud, told
from farway.presentation.words import in_a_list

CHAT_LIMIT: Final = 2000
_MOMENTS: Final = {"scar": 2, "loss": 6}
"""What these add to the stake of the roll that caused them."""
_MOST: Final = 8
"""A paragraph has at most so many sentences."""
_MARKUP: Final = re.compile(r"[\\*_~|`<>\[\]#]")
_LIVE: Final = re.compile(r"@|:(?=//)")
"""What starts a mention or a link. A space of no width after it leaves it as plain text."""


class Paragraph(Struct, frozen=True):
    lead: str
    sentences: list[str]


class _Highlight(NamedTuple):
    swing: float
    """How much more came of the roll than was to be expected."""
    number: int
    when: str
    feat: Feat
    text: str
    """It has the roll, and any big moment that came of it."""

    def words(self) -> str:
        who = self.feat.who.text
        text = self.text if who in self.text else f"{self.text.removesuffix('.')}, thanks to {who}."
        return f"{self.when}: {text}"


def tale(end: Screen, lines: Sequence[Line], heroes: int) -> list[Paragraph]:
    """Tell the fight that these lines led to `end`. The best moments are of the side `heroes`."""
    rolls = sorted(_highlights(lines), key=lambda roll: -roll.swing)
    turn = next((roll for roll in rolls if end.winner in (None, roll.feat.who.side)), None)
    best: dict[str, _Highlight] = {}
    for roll in rolls:
        if roll.feat.who.side == heroes and roll is not turn:
            best.setdefault(roll.feat.who.text, roll)
    moments = sorted([*best.values()][:_MOST], key=lambda roll: roll.number)
    chance = max(turn.feat.chance, 0.01) if turn else 1
    odds = f" The chance was {chance:.0%}." * (chance < 0.5)
    paragraphs = [
        Paragraph("The turning point", [turn.words() + odds] if turn else []),
        Paragraph("Best moments", [roll.words() for roll in moments]),
        Paragraph("In their own words", _quotes(lines)),
        Paragraph("The scars", [*_scars(end, heroes)][:_MOST]),
    ]
    return [paragraph for paragraph in paragraphs if paragraph.sentences]


def _highlights(lines: Sequence[Line]) -> Iterator[_Highlight]:
    when = ""
    for passage in told(lines):
        when = passage.text if passage.kind == "heading" else when
        after = [lines[n] for n in passage.lines if lines[n].thread == SEQUEL]
        harm = sum(
            total(span.parts) for line in after for span in line.spans if line.kind == "harm"
        )
        harm += sum(_MOMENTS.get(line.moment.kind, 0) for line in after if line.moment)
        for number in passage.lines:
            line = lines[number]
            if feat := line.feat:
                big = [] if line.thread else [sequel for sequel in after if sequel.moment]
                clauses = [part for told_of in (line, *big) for part in gist_of(told_of)]
                text = "".join(span.text for span in said_aloud(clauses))
                yield _Highlight((1 - feat.chance) * (feat.stake + harm), number, when, feat, text)


def _quotes(lines: Sequence[Line]) -> list[str]:
    """Each speaker's longest line, in the order in which they were said."""
    said = [line for line in lines if line.kind == "said"]
    longest = {line.spans[0].text: line for line in sorted(said, key=lambda line: len(line.text))}
    return [line.text for line in sorted(longest.values(), key=said.index)][:_MOST]


def _scars(end: Screen, heroes: int) -> Iterator[str]:
    for card in sorted(end.cards, key=lambda card: card.side != heroes):
        scars = [f"“{tag.name}”" for tag in card.tags if tag.kind == "consequence"]
        worn = [
            f"{gauge.value} of {gauge.most:g} vitality"
            for gauge in card.gauges
            if gauge.label == "Vitality" and gauge.most and gauge.value != gauge.most
        ]
        if card.status in ("taken out", "disabled", "boarded", "caught"):
            yield f"{card.name} is {card.status}."
        elif scars or worn:
            yield f"{card.name} is left with {in_a_list(scars + worn)}."


def for_chat(title: str, result: str, paragraphs: Sequence[Paragraph]) -> str:
    """Write a tale as one message, in which nothing that was typed pings, links or is markup."""
    blocks = [[f"**{_inert(title[:100])}**", _inert(result[:200])]]
    blocks += [[f"**{part.lead}**", *map(_inert, part.sentences)] for part in paragraphs]
    while True:
        text = "\n\n".join("\n".join(block) for block in blocks if block[1:])
        if len(text.encode("utf-16-le")) <= 2 * CHAT_LIMIT:  # Some chats count an emoji as two.
            return text
        max(blocks[1:], key=lambda block: (len(block), len(block[-1]))).pop()


def _inert(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIVE.sub("\\g<0>\u200b", escaped)
