"""A report as one HTML page that loads nothing and runs nothing."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Final

from farway.presentation.after import luck
from farway.presentation.after.story import Story
from farway.presentation.drawing import THEMES
from farway.presentation.screen import Line, Passage
from farway.presentation.telling import told

_STYLE: Final = """
body { max-width: 60rem; margin: auto; padding: 2.5rem 1.2rem; color: #14202e; background: #fff;
  font: 1.05rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.6rem; line-height: 1.1 }
h2, .teller, th { color: #52647a; font-size: .85rem; letter-spacing: .1em;
  text-transform: uppercase }
h2 { margin: 2.5rem 0 .6rem; padding-bottom: .3rem; border-bottom: 2px solid #14202e;
  color: #14202e; font-size: 1.05rem; break-after: avoid }
.intro { color: #52647a; font-style: italic }
.verdict { padding: .7rem 1rem; border-left: 4px solid #e0a21a; background: #fff6df;
  font-size: 1.3rem; font-weight: 600 }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .35rem .6rem .35rem 0; border-bottom: 1px solid #dde4ec; text-align: left }
small { display: block; margin-top: .5rem; color: #52647a }
ul { margin: 0 0 1rem; padding: 0; list-style: none }
li { padding: .12rem 0 .12rem .7rem; border-left: 3px solid transparent }
.harm { border-color: #b3202c } .gm, .result { border-color: #e0a21a } .result { font-weight: 600 }
.said { font-style: italic } .said b { font-style: normal }
details { margin-bottom: 1rem; color: #52647a; font-size: .9rem } summary { cursor: pointer }
svg { display: block; max-width: 100%; height: auto; border: 1px solid #dde4ec; border-radius: 8px;
  break-inside: avoid }
figure { display: inline-block; width: 7.5rem; margin: 1rem .8rem 0 0; text-align: center;
  vertical-align: top; break-inside: avoid }
img { display: block; width: 100%; height: 7.5rem; border-radius: 8px; background: #f4f7fa;
  object-fit: contain }
@media (max-width: 600px) { table { font-size: .85rem } th { font-size: .7rem; letter-spacing: 0 } }
"""


def page(story: Story) -> str:
    return "\n".join(_parts(story)) + "\n"


def _named(name: str, side: int | None) -> str:
    if side is None:
        return escape(name)
    return f'<b style="color:{THEMES["light"].side(side)}">{escape(name)}</b>'


def _table(heads: Sequence[str], rows: Iterable[tuple[str, int, Sequence[str]]]) -> Iterator[str]:
    """Each row starts with a name, in its side's color."""
    yield f"<table><tr>{''.join(f'<th>{head}</th>' for head in heads)}</tr>"
    for name, side, cells in rows:
        rest = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        yield f"<tr><td>{_named(name, side)}</td>{rest}</tr>"
    yield "</table>"


def _item(line: Line | Passage) -> str:
    words = "".join(_named(span.text, span.side) for span in line.spans)
    return f'<li class="{line.kind}">{words}</li>'


def _parts(story: Story) -> Iterator[str]:
    end = story.end
    yield '<!doctype html><html lang="en"><meta charset="utf-8">'
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    yield f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{escape(end.title)}</title><style>{_STYLE}</style><main>"
    yield f'<p class="teller">{escape(story.teller())}</p><h1>{escape(end.title)}</h1>'
    yield f'<p class="intro">{escape(end.intro)}</p><p class="verdict">{escape(story.result())}</p>'
    for part in story.tale():
        yield f"<p><b>{part.lead}</b><br>{'<br>'.join(map(escape, part.sentences))}</p>"
    yield "<h2>The ships</h2>"
    ships = [(name, side, (end.sides[side].name, *rest)) for side, name, *rest in story.ships()]
    yield from _table(("Ship", "Side", "Class", "At the end"), ships)
    for side, name, uri in story.gallery():
        caption = f"<figcaption>{_named(name, side)}</figcaption>"
        yield f'<figure><img src="{uri}" alt="">{caption}</figure>'
    if lucks := story.luck():
        yield "<h2>The dice</h2>"
        yield from _table(luck.HEADS, [(one.name, one.side, one.cells()) for one in lucks])
        yield f"<small>{story.luck_note()}</small>"
    for chapter in story.chapters:
        yield f"<h2>{escape(chapter.title)}</h2><ul>"
        yield from map(_item, told(chapter.lines))
        rolls = "".join(map(_item, chapter.lines))
        yield "</ul>" + f"<details><summary>Every roll</summary><ul>{rolls}</ul></details>" * bool(
            rolls
        )
        yield story.diagram(chapter)
    yield "</main></html>"
