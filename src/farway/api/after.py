"""After the fight: its report, its export and its sequel. `save` is an id; "" is the latest."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from farway.api.arguments import BadInput, Source, refusals, side_called, value_of
from farway.api.files import File, read_file, write_file
from farway.presentation.after.markdown import markdown
from farway.presentation.after.page import page
from farway.saves import export as exports
from farway.saves import folder
from farway.saves.history import opened
from farway.saves.parties import going_on
from farway.scenario import Scenario, locate, parse
from farway.scenario.document import SIZE_LIMIT
from farway.scenario.file_kinds import kind_of_bytes
from farway.scenario.plain import as_text, written
from farway.scenario.sequel.party import Party
from farway.scenario.sequel.party import into as put_into
from farway.scenario.ship.crossing import RESTS
from farway.scenario.values import one_of
from farway.scenario.words import match_name, quoted, suggest


def _chosen(save: str) -> str:
    if save := save or folder.latest():
        return save
    raise BadInput("There is no saved encounter yet.")


def export(save: str = "", out: File | None = None) -> Path:
    """Write a saved encounter, the latest unless told, as one file. Gives the file's path."""
    save = _chosen(save)
    with refusals():
        data = exports.exported(save)
    path = Path(out or f"{save}{exports.SUFFIX}")
    write_file(path, data)
    return path


def restore(path: File) -> str:
    """Add an exported encounter to the saved ones, with new links. Gives its id."""
    data = read_file(path, exports.FILE_LIMIT)
    if not exports.is_export(data) and (kind := kind_of_bytes(data)):
        raise BadInput(f"{path} seems to be {kind}, not an encounter from `farway export`.")
    with refusals():
        return exports.restore(data, str(path))


def after_action(save: str = "", out: File | None = None, *, side: str | None = None) -> str:
    """The report of a saved encounter, as the GM or one `side` saw it.

    It is Markdown, unless `out` ends in .html.
    """
    ending = ".md" if out is None else Path(out).suffix.lower()
    if ending not in (".md", ".html", ".htm"):
        raise BadInput(f"{quoted(str(out))} must end in .md or .html.")
    with refusals(), opened(_chosen(save)) as history:
        story = history.story(None if side is None else side_called(history.battle, side))
        text = markdown(story) if ending == ".md" else page(story)
    if out is not None:
        write_file(out, text.encode())
    return text


def next_encounter(
    save: str = "",
    out: File | None = None,
    *,
    side: str | None = None,
    into: Source | None = None,
    rest: str = "none",
    without: Sequence[str] = (),
    tell: Callable[[str], object] = lambda note: None,
) -> str:
    """A scenario's text, with a fight's survivors after a `rest`. `out` also writes it.

    With `into`, it is that scenario, with the party of one `side` (the players', unless told) in
    place of the side of the same name, or else of its players. Without, it is the same fight
    again, and every side rests unless one is named. `without` names ships or characters of that
    party who sit out a fight `into` another scenario. `tell` is given each note for the GM.
    """
    taken = value_of("rest", rest, one_of(RESTS))
    if without and into is None:
        raise BadInput("Someone can be left out only of another scenario. Give `into` too.")
    with refusals(), opened(_chosen(save)) as history:
        ours = None if side is None else side_called(history.battle, side)
        parties = [
            party.rested(taken) if ours in (None, n) else party
            for n, party in enumerate(going_on(history))
        ]
        if into is None:
            data, notes = history.sequel(parties)
            parse(data, "The next encounter")
        else:
            party = parties[history.players_side() if ours is None else ours]
            data, notes = put_into(party, *_file(into), absent=list(_called(without, party)))
    for note in notes:
        tell(note)
    if out is not None:
        write_file(out, data)
    return as_text(data)[0]


def _called(names: Sequence[str], party: Party) -> Iterator[tuple[str, str]]:
    known = {person.name: (ship.id, person.id) for ship in party.ships for person in ship.crew}
    known |= {ship.name: (ship.id, "") for ship in party.ships}
    for name in [names] if isinstance(names, str) else names:
        if (found := match_name(name, known)) is None:
            raise BadInput(f"{party.name} has no {quoted(name)}. {suggest(name, known)}")
        yield known[found]


def _file(source: Source) -> tuple[bytes, str]:
    if isinstance(source, Scenario):
        return written(source.data()).encode(), source.title
    return read_file(locate(source), SIZE_LIMIT), str(source)
