"""The log as a GM reads it aloud: each exchange's lines, folded into a few passages.

It is made from one seat's lines alone. A line with no `thread` and no `gist`, as in an old save,
is a passage in its own words.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Final

from msgspec.structs import replace

from farway.presentation.screen import Clause, Line, LineKind, Passage, Span

LEAD: Final = "lead"
"""The thread of what is spent on a roll. It is told with the line that follows."""
SEQUEL: Final = "sequel"
"""The thread of what comes of a roll. It is told with the roll."""
MOVES: Final = "moves"
SENSORS: Final = "sensors"
CLOCKS: Final = "clocks"
_BREATH: Final = 7
"""A thread with so many clauses goes on in a new passage."""
_RETOLD: Final = 120
"""A fleet's exchange is settled in runs of so many lines, so that a step costs no more."""
_VERB: Final = re.compile(r"[\w-]+")
_ITS: Final = re.compile(r"\bits\b")
_PLURALS: Final = {"is": "are", "has": "have", "goes": "go", "does": "do"}

Spans = tuple[Span, ...]


def orders_of(side: int) -> str:
    """Name the thread of a side's routine orders."""
    return f"orders {side}"


def clause(who: Span | None, *bits: str | Span, aboard: Span | None = None) -> Clause:
    words = [Span(bit) if isinstance(bit, str) else Span(bit.text, bit.side) for bit in bits]
    return Clause(tuple([span for span in words if span.text]), who, aboard)


def gist_of(line: Line) -> tuple[Clause, ...]:
    """Without one of its own, a line is told in its words, less the working."""
    own = [span for span in line.spans if not span.aside]
    return line.gist or ((clause(None, *own),) if own else ())


class _Draft:
    def __init__(self, kind: LineKind = "plain", thread: str = "") -> None:
        self.kind, self.thread = kind, thread
        self.clauses: list[Clause] = []
        self.lines: list[int] = []
        self.turns = False
        """It changes the ships that it names, so nothing later about them is told before it."""


def told(lines: Iterable[Line], start: int = 0) -> list[Passage]:
    """Fold a run of lines, of which the first has the number `start`."""
    drafts: list[_Draft] = []
    lead, last, heading = _Draft(), None, 0
    for number, line in enumerate(lines, start):
        if line.kind == "said":  # It may fall anywhere, and parts no roll from what comes of it.
            drafts.append(said := _Draft("said"))
            said.clauses, said.lines = [*gist_of(line)], [number]
            continue
        clauses = () if line.routine and not lead.clauses else gist_of(line)
        if line.thread == LEAD:
            lead.clauses += () if line.routine else clauses
            lead.lines.append(number)
            continue
        if lead.lines and line.kind in ("heading", "result", "gm"):
            drafts.append(lead)
            lead = _Draft()
        if line.kind == "heading":
            heading = len(drafts)
        # What was spent on a roll would be lost among a thread's other deeds.
        thread = "" if lead.clauses or line.thread == SEQUEL else line.thread
        if line.thread == SEQUEL:
            draft = last if last and not last.thread and last.kind in ("roll", "harm") else None
        else:
            draft = _open_thread(drafts[heading:], thread, clauses) if thread else None
        if draft is None:
            drafts.append(draft := _Draft(line.kind, thread))
        draft.clauses += [*lead.clauses, *clauses]
        draft.lines += [*lead.lines, number]
        draft.kind = "harm" if line.kind == "harm" and clauses else draft.kind
        draft.turns |= line.kind == "harm" or bool(line.moment)
        lead, last = _Draft(), draft
    worded = [draft for draft in (*drafts, lead) if draft.clauses]
    worded.sort(key=lambda draft: draft.lines[0])
    return [Passage(_worded(tuple(one.clauses)), one.kind, tuple(one.lines)) for one in worded]


def _open_thread(drafts: list[_Draft], thread: str, clauses: Sequence[Clause]) -> _Draft | None:
    about = {part.aboard or part.who for part in clauses}
    about |= {span for part in clauses for span in part.spans if span.side is not None}
    for place, draft in reversed([*enumerate(drafts)]):
        if draft.thread == thread:
            # A ship that is lost and found again is told twice, as something came between.
            again = thread == SENSORS and _reverses(clauses, draft.clauses)
            # A clock's tick is news, which a GM who reads as lines come would miss further up.
            buried = thread == CLOCKS and any(one.clauses for one in drafts[place + 1 :])
            return draft if len(draft.clauses) < _BREATH and not (again or buried) else None
        if draft.turns and any(about & {part.who, *part.spans} - {None} for part in draft.clauses):
            break
    return None


def _reverses(clauses: Sequence[Clause], earlier: Sequence[Clause]) -> bool:
    return any(
        (one.who, one.spans[1:]) == (other.who, other.spans[1:])
        for one in clauses
        for other in earlier
    )


def said_aloud(clauses: Sequence[Clause]) -> Spans:
    """Make sentences of clauses, naming each doer once."""
    sentences: list[Spans] = []
    for whole, run in groupby(clauses, lambda part: part.who is None):
        parts = [*run]
        sentences += [part.spans for part in parts] if whole else _sentences(parts)
    words = _joined([_capital(sentence) for sentence in sentences], " ", " ")
    runs = groupby(words, lambda span: span.side is None)
    return tuple(
        span
        for plain, run in runs
        for span in ([Span("".join(word.text for word in run))] if plain else run)
    )


_worded: Final = lru_cache(maxsize=1024)(said_aloud)
"""Each page has its exchange told again at every step."""


def _capital(sentence: Spans) -> Spans:
    first = sentence[0]  # A name keeps the case in which it was typed.
    if first.side is not None:
        return sentence
    return (Span(first.text[:1].upper() + first.text[1:]), *sentence[1:])


def _sentences(clauses: list[Clause]) -> Iterator[Spans]:
    ships = {part.aboard or part.who for part in clauses}
    ship = clauses[0].aboard if len(ships) == 1 and len({c.who for c in clauses}) > 1 else None
    deeds: dict[Span, list[Spans]] = {}
    for part in clauses:
        assert part.who
        deeds.setdefault(Span("the ship") if part.who == ship else part.who, []).append(part.spans)
    doers: dict[tuple[Spans, ...], list[Spans]] = {}
    for who, own in deeds.items():
        doers.setdefault(tuple(_gathered(own)), []).append((who,))
    # Lists within a list are hard to read aloud, so those go two to a sentence.
    plain = all(len(done) == len(names) == 1 for done, names in doers.items()) and len(doers) <= 5
    size = len(doers) if plain else 2
    parts: list[Spans] = []
    before, verb = Span(""), ""
    for done, names in doers.items():
        worded = []
        for deed in done:
            *words, target = _plural(deed) if names[1:] else deed
            again = target == before and target.side not in (None, names[0][0].side)
            again = again and not (words and words[-1].text.endswith(" of "))
            worded.append((*words, Span("it") if again else target))
            before = target
        if (
            len(done) == 1
            and done[0][0].text == verb
            and verb.endswith((" on ", " to "))
            and len(parts) % size
        ):
            worded = [(Span(verb[-3:]), *done[0][1:])]  # "A moves to band 2, and B to band 3."
        verb = done[0][0].text * (len(done) == 1)
        each = " each " if names[1:] and " a " in done[0][0].text else " "
        parts.append((*_joined(names), Span(each), *_joined(worded)))
    opening = (Span("Aboard "), ship, Span(", ")) if ship else ()
    for at in range(0, len(parts), size):
        yield (*(() if at else opening), *_joined(parts[at : at + size], last=", and "), Span("."))


def _gathered(deeds: list[Spans]) -> Iterator[Spans]:
    """Say a deed once, however often it was done and to however many."""
    objects: dict[Spans, list[Spans]] = {}
    for deed, times in Counter(deeds).items():
        often = (Span(" twice" if times == 2 else f" {times} times"),) * (times > 1)
        objects.setdefault(deed[:1] if len(deed) == 2 else deed, []).append(
            (*(deed[1:] if len(deed) == 2 else ()), *often)
        )
    for verb, each in objects.items():
        yield (*verb, *_joined(each))


def bare(words: str) -> str:
    """Take the ending off the verb that starts a phrase: "tries a repair" gives "try a repair"."""

    def verb(found: re.Match[str]) -> str:
        stem = re.sub(r"(?<=ch|sh|ss|.x)es$|(?<!s)s$", "", re.sub(r"(?<=\w\w)ies$", "y", found[0]))
        return _PLURALS.get(found[0], stem)

    return _VERB.sub(verb, words, count=1)


def _plural(deed: Spans) -> Spans:
    return tuple(
        span if span.side is not None else Span(_ITS.sub("their", span.text))
        for span in (replace(deed[0], text=bare(deed[0].text)), *deed[1:])
    )


def _joined(parts: Sequence[Spans], between: str = ", ", last: str = " and ") -> Spans:
    words = [*parts[0]]
    for place, part in enumerate(parts[1:], 2):
        words += (Span(last if place == len(parts) else between), *part)
    return tuple(words)


def pick(wordings: Sequence[str], *dice: int) -> str:
    """Vary a wording by dice that the reader saw, so that a fight's seed repeats its words too."""
    return wordings[sum(place * face for place, face in enumerate(dice, 1)) % len(wordings)]


class Teller:
    """It keeps one page's telling up to date, as a log grows from the line `start`."""

    def __init__(self, start: int) -> None:
        self._start = start
        self._lines: list[Line] = []
        self._sent: list[Passage] = []

    def more(self, lines: Iterable[Line]) -> tuple[int, list[Passage]]:
        """Give how many of the page's last passages are withdrawn, and those that follow."""
        self._lines += lines
        now = told(self._lines, self._start)
        kept = len(
            [*takewhile(lambda pair: pair[0] == pair[1], zip(now, self._sent, strict=False))]
        )
        withdrawn = len(self._sent) - kept
        done = max((n for n, line in enumerate(self._lines) if line.kind == "heading"), default=0)
        if len(self._lines) - done > _RETOLD:
            done = len(self._lines)
        self._start, self._lines = self._start + done, self._lines[done:]
        self._sent = [passage for passage in now if passage.lines[0] >= self._start]
        return withdrawn, now[kept:]
