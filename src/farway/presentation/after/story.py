"""What a report says, whatever it is written in."""

from msgspec import Struct

from farway.engine import GM, Seat
from farway.presentation.after.luck import Luck, luck
from farway.presentation.after.tale import Paragraph, for_chat, tale
from farway.presentation.screen import Card, Line, Screen, Span
from farway.systems import system_called


class Chapter(Struct, frozen=True):
    title: str
    screen: Screen
    lines: list[Line]


class Story(Struct, frozen=True):
    system: str
    seat: Seat
    chapters: list[Chapter]
    heroes: int = 0
    """The side whose best moments are told."""
    pictures: dict[str, str] = {}
    """Each as a data URI, by address."""

    @property
    def end(self) -> Screen:
        return self.chapters[-1].screen

    def teller(self) -> str:
        name = "the GM" if self.seat is GM else self.end.sides[self.seat].name
        return f"After-action report, as {name} saw it"

    def result(self) -> str:
        return self.end.result or f"The fight is not over. It stands at: {self.end.moment}."

    def tale(self) -> list[Paragraph]:
        lines: list[Line] = []
        for chapter in self.chapters:
            lines += [Line((Span(chapter.title),), "heading"), *chapter.lines]
        return tale(self.end, lines, self.heroes)

    def for_chat(self) -> str:
        return for_chat(self.end.title, self.result(), self.tale())

    def ships(self) -> list[tuple[int, str, str, str]]:
        """Each one's side, name, class and state."""
        return [(card.side, card.name, card.subtitle, _state(card)) for card in self.end.cards]

    def gallery(self) -> list[tuple[int, str, str]]:
        """The side and name of each ship and character that has a picture, and that as a URI."""
        named = [
            (card.side, name, self.pictures.get(address))
            for card in self.end.cards
            for name, address in [
                (card.name, card.picture),
                *((r.name, r.picture) for r in card.crew),
            ]
        ]
        return [(side, name, uri) for side, name, uri in named if uri]

    def luck(self) -> list[Luck]:
        lines = (line for one in self.chapters for line in one.lines)
        scoring = system_called(self.system).luck
        return luck(scoring, self.end.sides, lines) if scoring else []

    def luck_note(self) -> str:
        scoring = system_called(self.system).luck
        counted = "Only rolls that this report tells of are counted, as the dice stood after any"
        return f"{counted} reroll. {scoring.rule}" if scoring else ""

    def diagram(self, chapter: Chapter) -> str:
        svg: str = system_called(self.system).draw(chapter.screen, "light").svg()
        return svg


def _state(card: Card) -> str:
    scars = [tag.name for tag in card.tags if tag.kind == "consequence"]
    left = [
        f"{one.label} {one.value:.3g} of {one.most:.3g}"
        for one in card.gauges
        if one.most and isinstance(one.value, int | float) and one.value < one.most
    ]
    return "; ".join([card.status.capitalize() or "Still flying", *scars, *left])
