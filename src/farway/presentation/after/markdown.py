"""A report as one Markdown file, with its diagrams inside it."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from farway.presentation.after import luck
from farway.presentation.after.story import Story
from farway.presentation.telling import told

# Signs that mean something anywhere, those that start a list, and those that make a bare link.
_MARKUP: Final = re.compile(r"[\\`*_{}\[\]#|~!$^=@]|^[-+]|:(?=\S)|(?<=www)\.|%(?=%)", re.I)
_NUMBERED: Final = re.compile(r"^(\d+)([.)])")
_ENTITIES: Final = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escaped(text: str) -> str:
    one_line = " ".join(text.split())
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line)).translate(_ENTITIES)


def markdown(story: Story) -> str:
    return "\n\n".join(filter(None, _blocks(story))) + "\n"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [heads, ["---"] * len(heads), *([escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _blocks(story: Story) -> Iterator[str]:
    end = story.end
    yield f"# {escaped(end.title)}"
    yield escaped(story.teller())
    yield f"> {escaped(end.intro)}" if end.intro else ""
    yield f"**{escaped(story.result())}**"
    for part in story.tale():
        yield "  \n".join([f"**{part.lead}**", *map(escaped, part.sentences)])
    yield "## The ships"
    rows = [(name, end.sides[side].name, kind, state) for side, name, kind, state in story.ships()]
    yield _table(("Ship", "Side", "Class", "At the end"), rows)
    gallery = list(enumerate(story.gallery()))
    for number, (_, name, _) in gallery:
        yield f"![{escaped(name)}][picture-{number}] {escaped(name)}"
    if lucks := story.luck():
        yield "## The dice"
        yield _table(luck.HEADS, [(one.name, *one.cells()) for one in lucks])
        yield story.luck_note()
    for number, chapter in enumerate(story.chapters):
        yield f"## {escaped(chapter.title)}"
        yield "\n".join(f"- {escaped(line.text)}" for line in told(chapter.lines))
        yield f"![The board: {escaped(chapter.title)}][diagram-{number}]"
    yield "## Every roll"
    for chapter in (chapter for chapter in story.chapters if chapter.lines):
        yield f"### {escaped(chapter.title)}"
        yield "\n".join(f"- {escaped(line.text)}" for line in chapter.lines)
    for number, chapter in enumerate(story.chapters):
        picture = b64encode(story.diagram(chapter).encode()).decode()
        yield f"[diagram-{number}]: data:image/svg+xml;base64,{picture}"
    for number, (*_, uri) in gallery:
        yield f"[picture-{number}]: {uri}"
