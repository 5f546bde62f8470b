"""A setting's file as a form. It is edited as a scenario whose first side's ships are its hulls."""

from typing import Final

from farway.engine.text import unused
from farway.scenario import library
from farway.scenario.authoring import Keys
from farway.scenario.editor.changes import Append, Change, changed
from farway.scenario.editor.draft import Draft, refusal
from farway.scenario.editor.form import FormField, form, group_at, with_faults
from farway.scenario.library import settings
from farway.scenario.nodes import Keyed, Node, child, listed
from farway.scenario.plain import as_text, unfolded, written
from farway.scenario.rewrite import Path, Remove, Set, differences, rewrite
from farway.scenario.ship.blocks import berth_keys, extra_keys
from farway.systems import system_called
from farway.systems.fate.switch import fate_systems

HULLS: Final[Path] = ("sides", 0, "ships")
_BLOCK: Final = "fate"
_NOT_OF_A_HULL: Final = (
    "class", "notes", "damage", "marked", "crew", "skills", "fate", "refresh", "part_of", "aboard",
    "squadron", "silent",
)  # fmt: skip


def _keys(node: Node | None) -> Keys:
    return {key.lower(): value for key, value in node.items()} if isinstance(node, Keyed) else {}


class Bench:
    """It raises `ScenarioError` if the file is no setting at all, or a change cannot be made."""

    def __init__(self, data: bytes, name: str = "The setting") -> None:
        top = settings.nodes_of(data, name)
        if child(top, "sides") is not None:
            raise refusal(f"{name} is a scenario, not a setting.", "Open it in the editor.")
        self.text = as_text(data)[0]
        self.keys = _keys(top)
        self.hulls = [_keys(hull) for hull in listed(self.keys.pop("hulls", None))]
        self.name = str(self.keys.get("name", ""))

    def _draft(self, system: str) -> Draft:
        spot = system_called(system).authoring.spot(1, 0)
        ships = [
            {"name": hull.get("name", "")}
            | _keys(hull.get(_BLOCK))
            | _keys(hull.get(system))
            | spot
            for hull in self.hulls
        ]
        sides = [{"name": name, "ships": [{"name": f"({name})", **spot}]} for name in "AB"]
        sides[0]["ships"] = ships or sides[0]["ships"]
        return Draft(written({"system": system, "setting": self.keys, "sides": sides}))

    def _drafts(self) -> list[Draft]:
        """The first is of the system in whose terms the hulls' ranges are written."""
        return sorted(map(self._draft, fate_systems()), key=lambda draft: len(draft.faults))

    def form(self) -> tuple[FormField, bool]:
        """Give the form, and whether the setting is sound. A sound one may have warnings."""
        main, *others = self._drafts()
        groups = [group_at(main, (*HULLS, n)) for n in range(len(self.hulls))]
        hulls = FormField(HULLS, "Hulls", "list", fields=groups)
        root = FormField((), self.name, "group", fields=[group_at(main, ("setting",)), hulls])
        with_faults(main, root)
        extras = [
            field
            for draft in others
            for field in form(draft).within()
            if len(field.path) == 5 and field.path[4] in extra_keys(draft.scenario.system)
        ]
        unwanted = {*_NOT_OF_A_HULL, *berth_keys(main.scenario.system)}
        for n, (group, hull) in enumerate(zip(groups, self.hulls, strict=True)):
            group.fields = [
                field
                for field in group.fields + [own for own in extras if own.path[:4] == group.path]
                if field.path[4] not in unwanted or field.path[4] in _keys(hull.get(_BLOCK))
            ]
            group.value = str(hull.get("about", ""))
            group.fields.insert(1, FormField((*HULLS, n, "about"), "About", "text", group.value))
        return root, not (main.faults or any(field.faults for field in hulls.within()))

    def changed(self, change: Change) -> "Bench":
        """Make a change, and keep the comments and layout of the rest of the file."""
        after, data = Bench(self.text.encode()), self.text.encode()
        after._change(change)
        before = settings.nodes_of(data, "The setting")
        edits = differences((), before, after.keys | {"hulls": after.hulls})
        return Bench(unfolded(rewrite(data, edits, "The setting").decode(), self.text).encode())

    def _change(self, change: Change) -> None:
        path: Path = getattr(change, "path", ())
        there = path[:3] == HULLS and path[3:] and path[3] in range(len(self.hulls))
        match change, path[3:]:
            case Append(_, value), () if path == HULLS:
                self._add(str((value or {}).get("name")))
            case Remove(), (int(n),) if there:
                del self.hulls[n]
            case Set() | Remove(), (int(n), "about") if there:
                self.hulls[n]["about"] = getattr(change, "value", "")
            case _ if there or (path[:1] == ("setting",) and path[1:]):
                drafts = self._drafts()
                owners = [d for d in drafts if {*path[4:5]} & extra_keys(d.scenario.system)]
                self._take(Draft(changed([*owners, *drafts][0], change)))
            case _:
                raise refusal("A setting has no such part.", "Open it again.")

    def _take(self, draft: Draft) -> None:
        system = draft.scenario.system
        spot = draft.authoring.spot(1, 0)
        self.keys = _keys(draft.typed(("setting",)))
        for hull, ship in zip(self.hulls, listed(draft.typed(HULLS)), strict=False):
            keys = {key: value for key, value in _keys(ship).items() if key not in spot}
            hull["name"] = keys.pop("name", "")
            own = {key: keys.pop(key) for key in [*keys] if key in extra_keys(system)}
            hull |= {_BLOCK: keys} | ({system: own} if own or system in hull else {})

    def _add(self, name: str) -> None:
        """Start a hull as a copy of one in the library."""
        if not (found := library.find(name)) or _BLOCK not in found.sections:
            raise refusal("The library has no such hull.", "Choose another.")
        if len(self.hulls) >= settings.MOST_HULLS:
            raise refusal(f"A setting has at most {settings.MOST_HULLS} hulls.", "")
        name = unused(f"New {found.name.lower()}", [str(hull.get("name")) for hull in self.hulls])
        blocks = {
            key: keys for key, keys in found.sections.items() if key in (_BLOCK, *fate_systems())
        }
        self.hulls.append({"name": name, "about": found.about} | blocks)


def begun(name: str) -> Bench:
    """Open a setting of the library or, with no name, the plain rules. Farway's own are copied."""
    if not name:
        taken = [settings.described(file)[0] for file in settings.files()]
        return _new({"name": unused("My setting", taken)})
    if not (file := settings.find(name)):
        raise refusal("The library has no such setting.", "Choose another.")
    keys = settings.keys_in(file)  # It refuses a file that cannot be read.
    if file in settings.shipped():
        return _new(_keys(keys) | {"name": f"My {file.stem}"})
    return Bench(file.read_bytes(), file.name)


def _new(keys: Keys) -> Bench:
    return Bench(written({"format": settings.FORMAT} | keys).encode())
