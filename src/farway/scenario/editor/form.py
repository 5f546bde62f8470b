"""A draft as fields. They come from the scenario's own types, so the page has no copy of them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from farway.engine import Goal, Illegal
from farway.engine.piece import CUE
from farway.scenario.authoring import HOSTS
from farway.scenario.editor.draft import Draft, path_of
from farway.scenario.editor.names import enemies, ship_names
from farway.scenario.entry import Entry, Unread, names_of
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.nodes import Scalar
from farway.scenario.rewrite import Path, folded
from farway.scenario.skills import RULES_SKILLS
from farway.scenario.values import Reads
from farway.scenario.wants import WANTS
from farway.scenario.words import match, match_name

Kind = Literal[
    "text", "number", "flag", "choice", "ticks", "row", "group", "list", "skills", "stray"
]

_POINTS: Final = ("position", "velocity", "at")
"""The keys whose pair of numbers is a point. Any other pair is a span."""
_LABELS: Final = {
    "vip": "Must get through", "control": "Played by", "count": "How many", "gm": "The GM",
    "players": "The players", "numbers": "House rules", "intro": "Read aloud",
    "limit": "Forecast limit", "briefing": "Secret briefing", "notes": "The GM's notes",
    "then": "When it is full", "targets": "Attacks first", "filled": "Full at the start",
}  # fmt: skip
_RARE: Final = ("vip", "class", "numbers", "limit", "filled")
_NOT_TYPED: Final = ("id", "hull", "copy_of", "party", "picture", "backdrop", "hulls", "format")
_RARE_ON_A_SHIP: Final = ("velocity", "damage", "notes", "fixed", *WANTS)
"""A ship's keys that are folded away while they are empty."""
_ONLY_WITH: Final = {
    "vital": ("part_of",), "grants": ("part_of",), "defense": ("fixed", "part_of"),
    "craft": ("squadron",),
}  # fmt: skip
"""A ship's empty keys that are shown only beside one of these others."""
_ORDER: Final[dict[str | int, float]] = {
    "squadron": 0.1, "defense": 0.2, "part_of": 0.3, "vital": 0.4, "aboard": 0.5,
    "name": -2, "station": -1, "skills": 1, "crew": 2, "weapons": 3, "aspects": 4, "stunts": 5,
    "damage": 6, "map": 7, "places": 7, "clocks": 8, "options": 9, "notes": 6,
}  # fmt: skip
_GOALS: Final = {"defeat": "Defeat the enemy", "escape": "Get away", "board": "Board an enemy"}
NEW_PLACE: Final = "Jump gate"


class FormChoice(Struct, frozen=True):
    label: str
    value: Any


class FormField(Struct, omit_defaults=True):
    path: Path
    label: str
    kind: Kind
    value: str = ""
    """As text. For a choice, its label; for ticks, the values ticked, with commas between; for a
    group, a few words that sum it up."""
    help: str = ""
    example: str = ""
    """It is shown in a box that is empty."""
    rare: bool = False
    optional: bool = False
    """It may be left empty."""
    choices: list[FormChoice] = field(default_factory=list)
    """For a text, they are only suggestions."""
    wrap: str = ""
    """The value is written as `{wrap: value}`."""
    fields: list["FormField"] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def part(self, key: str) -> "FormField | None":
        return next((field for field in self.fields if field.path[-1] == key), None)

    def put(self, key: str, made: "FormField | None") -> None:
        """Replace the field of a key, if there is one, or with None drop it."""
        if (old := self.part(key)) and made:
            made.help, made.rare = made.help or old.help, old.rare
        self.fields = [*filter(None, (made if field is old else field for field in self.fields))]

    def within(self) -> Iterator["FormField"]:
        yield self
        for one in self.fields:
            yield from one.within()


def faults_in_a_form(draft: Draft, faults: Iterable[Fault]) -> list[tuple[Path, str]]:
    """Word faults for a draft's form, each with the path that it is about."""
    labels = {**_LABELS, **draft.authoring.labels}
    return [*dict.fromkeys((path_of(fault), fault.in_a_form(labels)) for fault in faults)]


def require_sound(text: str, path: Path = ()) -> Draft:
    """Raise `Illegal` with the faults at a path or within it, in a form's words, if it has any."""
    try:
        draft = Draft(text)
    except ScenarioError as error:
        faults = [one.in_a_form(_LABELS) for one in error.faults]
    else:
        found = faults_in_a_form(draft, draft.faults)
        faults = [fault for at, fault in found if at[: len(path)] == path or at == path[:-1]]
    if faults:
        raise Illegal("\n".join(dict.fromkeys(faults)))
    return draft


def form(draft: Draft) -> FormField:
    return with_faults(draft, group_at(draft, ()))


def group_at(draft: Draft, path: Path) -> FormField:
    return _FormBuilder(draft).group(path, "Scenario", draft.value(path))


def with_faults(draft: Draft, root: FormField) -> FormField:
    """Put each of a draft's faults or, if it has none, its warnings beside the nearest field."""
    by_path = {folded(one.path): one for one in reversed(list(root.within()))}
    for path, fault in faults_in_a_form(draft, draft.faults or draft.scenario.warnings()):
        holder = next(by_path[path[:n]] for n in range(len(path), -1, -1) if path[:n] in by_path)
        if (
            holder.kind == "group"
            and len(path) == len(holder.path) + 1
            and draft.typed(path) is not None
        ):
            # A key that has no field, such as a misspelled one, needs a way to be removed.
            holder.fields.insert(0, stray := FormField(path, str(path[-1]), "stray"))
            holder = by_path[path] = stray
        holder.faults.append(fault)
    return root


def _choices(values: dict[str, Any]) -> list[FormChoice]:
    return [FormChoice(label, value) for label, value in values.items()]


def _worded(word: str) -> str:
    return _LABELS.get(word) or (
        word if word[:1].isupper() else word.replace("_", " ").capitalize()
    )


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else ""
    return f"{value:.10g}" if isinstance(value, float) else "" if value is None else str(value)


def _boxes(typed: Any) -> tuple[str | None, ...]:
    """Give a row that cannot be read as it was typed, so that one box can be mended."""
    return tuple(
        one.replace(",", " ") if isinstance(one, Scalar) and not one.is_null else None
        for one in (typed if isinstance(typed, list) else ())
    )


def _schema(kind: Any) -> dict[str, Any]:
    """Find the JSON Schema of the first reader in an annotation."""
    if isinstance(kind, Reads):
        return kind.schema
    inner = kind if isinstance(kind, list) else get_args(kind)
    return next(filter(None, map(_schema, inner)), {})


def _is_many(kind: Any) -> bool:
    inner = get_args(kind)[:1] if get_origin(kind) in (Union, Annotated) else ()
    return get_origin(kind) is tuple or any(map(_is_many, inner))


def pick(path: Path, label: str, value: Any, names: list[str]) -> FormField:
    """Make a choice of one name, or none."""
    shown = match_name(_shown(value), names) or _shown(value)
    choices = [FormChoice(name, name) for name in names]
    return FormField(path, label, "choice", shown, optional=True, choices=choices)


def _gist(group: FormField, skipped: tuple[str, ...]) -> str:
    """Sum up a group in a few words, such as "Missile, rating 2, ammo 4"."""
    words = []
    for one in group.fields:
        # Most numbers say nothing at 0, but an empty weapon is news.
        unsaid = ("",) if one.path[-1] == "ammo" else ("", "0")
        if one.kind == "skills":
            rated = [skill for skill in one.fields if skill.value.lstrip("-").isdecimal()]
            best = sorted(rated, key=lambda skill: -int(skill.value[:9]))[:2]
            words += [f"{skill.label} {skill.value}" for skill in best]
        elif one.kind == "ticks":
            words += [
                tick.label.lower() for tick in one.choices if tick.value in one.value.split(",")
            ]
        elif one.choices and one.value not in ("", "None"):
            words.append(one.value)
        elif one.kind in ("number", "row") and one.value.strip(",") not in unsaid:
            label = one.label.lower().removeprefix("or ")
            between = "," if one.path[-1] in _POINTS or one.value.count(",") > 1 else " to "
            if one.path[-1] not in skipped:
                words.append(f"{label} {one.value.replace(',', between)}")
    return ", ".join(words[:3])


class _FormBuilder:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.crew_keys = draft.authoring.crew_keys()
        self.ships = ship_names(draft)

    def _label(self, key: str) -> str:
        return self.draft.authoring.labels.get(key) or _worded(key)

    def group(self, path: Path, label: str, entry: Entry) -> FormField:
        made = FormField(path, str(vars(entry).get("name") or label), "group")
        for name, info in type(entry).model_fields.items():
            key, value = info.alias or name, vars(entry).get(name)
            # A ship with a named crew has no skills or actions of its own, but may have a pool.
            crewed, pooled = vars(entry).get("crew"), key == self.draft.authoring.pool
            idle = key in (*self.crew_keys, "actions") and not value and crewed and not pooled
            if value is None and isinstance(info.default, Struct) and key == "numbers":
                value = self._as_typed((*path, key), info.default)
            idle = idle or (key == "allies" and not value and len(self.draft.scenario.sides) < 3)
            idle = idle or (not value and self._is_moot(key, entry))
            if key in _NOT_TYPED or (key == "system" and not path) or idle:
                continue
            schema = _schema([*info.metadata, info.annotation])
            many = _is_many(info.annotation) and schema.get("type") != "array"
            for one in self._fields((*path, key), value, schema, many):
                one.help = one.help or info.description or ""
                one.rare = key in _RARE + self.draft.authoring.rare
                one.rare |= path == ("options",) and key == "skills"
                one.rare |= len(path) == 4 and key in _RARE_ON_A_SHIP and not value
                one.optional |= info.default is None or key == "allies"
                if pooled and (crewed or len(path) == 2):
                    one.label = self._label("pool")
                made.fields.append(one)
        made.fields.sort(key=lambda one: _ORDER.get(one.path[-1], 0))
        self.draft.authoring.editing.dress(self.draft, made, entry)
        made.value = made.value or _gist(made, self.crew_keys)
        return made

    def _is_moot(self, key: str, entry: Entry) -> bool:
        """Whether an empty key would mean nothing, given the entry's others."""
        keys = vars(entry)
        if "part_of" in keys and key in _ONLY_WITH:
            return not any(map(keys.get, _ONLY_WITH[key]))
        if key == "aboard":
            return bool(keys.get("fixed") or keys.get("part_of"))
        placing = key == getattr(self.draft.scenario, "spot_key", "")
        return placing and any(map(keys.get, HOSTS))

    def _as_typed(self, path: Path, usual: Struct) -> Struct:
        """A table of numbers that could not be read, so that the one at fault can be seen."""
        typed = {key: self.draft.typed((*path, key)) for key in usual.__struct_fields__}
        shown = {k: one if isinstance(one, Scalar) else _boxes(one) for k, one in typed.items()}
        return replace(usual, **{key: one for key, one in shown.items() if one != ()})

    def _fields(self, path: Path, value: Any, schema: Any, many: bool) -> Iterator[FormField]:
        key, label = path[-1], self._label(str(path[-1]))
        if path[0] == "clocks":
            label = {"at": "Worked at", "side": "Worked by"}.get(str(key), label)
        if key == "goal":
            yield from self._goal(path, value)
        elif key == "arrives":
            yield self._arrival(path, value)
        elif path[0] == "clocks" and key in ("ship", "then"):
            yield self._of_a_clock(path, label, value)
        elif key == "hit_from":
            yield self._reach(path, label, value)
        elif key == "allies":
            yield self._allies(path, value or ())
        elif key == "safety":
            rounds = value.get("rounds") if isinstance(value, dict) else None
            yield FormField(path, "Safety, rounds", "number", _shown(rounds), wrap="rounds")
            yield FormField(path, "Safety, VP", "number", "" if rounds else _shown(value))
        elif isinstance(value, Entry):
            yield self.group(path, label, value)
        elif isinstance(value, Struct):
            parts = [self._number((*path, name), one) for name, one in asdict(value).items()]
            yield FormField(path, label, "group", fields=parts)
        elif many and (ticks := self.draft.authoring.ticks.get(str(key))):
            ticked = ",".join(filter(None, (match(one, ticks) for one in value or ())))
            choices = [FormChoice(_worded(word), word) for word in ticks]
            yield FormField(path, label, "ticks", ticked, choices=choices)
        elif many:
            yield self._list(path, label, value, schema)
        elif key in ("skills", "ship_skills"):
            yield self._skills(path, label, value)
        else:
            yield self._one(path, label, value, schema)

    def _list(self, path: Path, label: str, items: Any, schema: Any) -> FormField:
        if items is None:  # It has a fault, so the items are shown as typed.
            typed = self.draft.typed(path)
            items = [None] * (len(typed) if isinstance(typed, list) else bool(typed))
        parts = [
            self.group((*path, n), f"{label} {n + 1}", item)
            if isinstance(item, Entry)
            else self._one((*path, n), f"{label} {n + 1}", item, schema)
            for n, item in enumerate(items)
        ]
        return FormField(path, label, "list", fields=parts)

    def _skills(self, path: Path, label: str, skills: Any) -> FormField:
        typed = self.draft.typed(path)
        skills = skills or dict.fromkeys(typed if isinstance(typed, dict) else ())
        known = self.draft.value(("options", "skills"))
        sound = known and len(vars(known)) == len(type(known).model_fields)
        covered = known.ratings(dict.fromkeys(skills, 0)) if sound else ()
        station = self.draft.value((*path[:-1], "station"))
        wanted = (*RULES_SKILLS, *self.draft.authoring.station_skills.get(station, ()))
        first = [name for name in wanted if name in skills or name not in covered]
        names = dict.fromkeys([*first, *skills])
        parts = [self._number((*path, str(name)), skills.get(name), str(name)) for name in names]
        return FormField(path, label, "skills", fields=parts)

    def _number(self, path: Path, value: Any, label: str = "") -> FormField:
        schema = {"type": "array", "minItems": len(value)} if isinstance(value, tuple) else {}
        return self._one(
            path, label or self._label(str(path[-1])), value, schema or {"type": "number"}
        )

    def _one(self, path: Path, label: str, value: Any, schema: Any) -> FormField:
        typed = self.draft.typed(path)
        if value is None and isinstance(typed, Scalar) and not typed.is_null:
            value = str(typed)
        if not {"skills", "ship_skills"} & {*path} and (names := self._nameable(path)) is not None:
            return pick(path, label, value, names)
        made = FormField(path, label, "text", _shown(value))
        kinds = schema.get("anyOf", [schema])
        if kinds[0].get("type") == "array":
            parts = value if isinstance(value, tuple) else _boxes(typed)
            parts += (None,) * (schema["minItems"] - len(parts))
            made.kind, made.value = "row", ",".join(map(_shown, parts))
        elif schema.get("type") == "boolean":
            made.kind = "flag"
        elif "enum" in schema:
            made.kind, made.value = "choice", _worded(made.value)
            made.choices = [FormChoice(_worded(word), word) for word in schema["enum"]]
        elif path[-1] == "start":
            made.choices = [FormChoice(word, word) for word in kinds[-1]["enum"]]
        elif words := self.draft.authoring.choices(str(path[-1]), self.draft.value(path[:4])):
            made.optional = True
            made.kind, made.value = "choice", match_name(made.value, words) or made.value
            made.choices = [FormChoice(word, word) for word in words]
        elif words := self.draft.authoring.suggestions.get(str(path[-1]), ()):
            made.choices = [FormChoice(word, word) for word in words]
        elif kinds[0].get("type") in ("integer", "number"):
            made.kind = "number"
        return made

    def _nameable(self, path: Path) -> list[str] | None:
        """List all that a key may name, if it names something else in the scenario."""
        draft, key = self.draft, path[-1]
        if key in HOSTS:
            ours = [(name, ship) for at, name, ship in self.ships if at[1] == path[1]]
            barred = ("squadron", "aboard", "part_of" if key == "part_of" else "")
            return [
                name
                for name, ship in ours
                if ship is not draft.value(path[:4]) and not any(map(vars(ship).get, barred))
            ]
        if key == "guards" or path[::2] == ("clocks", "at"):
            places = [name for name, _ in names_of(draft.value(("places",)) or ())]
            return [*(name for at, name, _ in self.ships if at != path[:4]), *places]
        if path[::2] == ("clocks", "side"):
            return self._side_names()
        return enemies(draft, path) if path[-2:-1] == ("targets",) else None

    def _reach(self, path: Path, label: str, value: Any) -> FormField:
        made = pick(path, label, value, [])
        with suppress(Unread):
            scenario: Any = self.draft.scenario
            made.choices = [FormChoice(_worded(word), word) for word in scenario.ranges()]
            made.value = _worded(match(made.value, scenario.ranges()) or made.value)
        return made

    def _side_names(self) -> list[str]:
        return [name for name, _ in names_of(self.draft.scenario.sides)]

    def _arrival(self, path: Path, when: int | None) -> FormField:
        made = self._one(path, "Arrives", "cue" if when == CUE else when, {})
        made.choices = [FormChoice(word, word) for word in ("cue", "2", "3", "5")]
        return made

    def _allies(self, path: Path, allies: tuple[str, ...]) -> FormField:
        own = self.draft.value((*path[:-1], "name"))
        choices = [FormChoice(name, [name]) for name in self._side_names() if name != own]
        shown = ", ".join(allies or self._allied_otherwise(int(path[1])))
        return FormField(path, "Allied with", "choice", shown, choices=choices)

    def _allied_otherwise(self, side: int) -> list[str]:
        """List the allies that a side has by a goal to protect, or by another's keys (G6)."""
        try:
            sides = self.draft.scenario.alliances()
        except Unread:
            return []
        return [one.name for n, one in enumerate(sides) if sides[side].allies >> n & 1]

    def _of_a_clock(self, path: Path, label: str, value: Any) -> FormField:
        ships = self.ships
        if path[-1] == "ship":
            options = {"None": ""} | {name: name for _, name, _ in ships}
            return FormField(path, label, "choice", value or "None", choices=_choices(options))
        held = [name for _, name, one in ships if vars(one).get("arrives") is not None]
        thens: dict[str, Any] = {"The GM says": "", "Its ship gets away": "escape"}
        thens |= {f"{name} arrives": {"arrive": name} for name in held}
        thens |= {f"Victory for {name}": {"win": name} for name in self._side_names()}
        written = value and ({value.kind: value.whom} if value.whom else value.kind)
        now = next((text for text, one in thens.items() if one == (written or "")), "")
        return FormField(path, label, "choice", now, choices=_choices(thens))

    def _briefly(self, names: tuple[str, ...]) -> list[str]:
        """Give a `count` by its own name, where all its ships are listed."""
        whole = {name: ship.name for _, name, ship in self.ships if {*ship.names()} <= {*names}}
        return list(dict.fromkeys(whole.get(name, name) for name in names))

    def _goal(self, path: Path, goal: Goal | None) -> Iterator[FormField]:
        choices = [FormChoice(label, kind) for kind, label in _GOALS.items()]
        if (places := self.draft.value(("places",))) is not None:
            names = [one.name for one in places if hasattr(one, "name")] or [NEW_PLACE]
            choices += [FormChoice(f"Reach {name}", {"reach": name}) for name in names]
        choices.append(FormChoice("Survive", {"survive": (goal and goal.exchanges) or 6}))
        if len(self.draft.scenario.sides) > 2:
            others = [name for at, name, _ in self.ships if at[:2] != path[:2]]
            choices += [FormChoice(f"Protect {name}", {"protect": name}) for name in others]
        foes = enemies(self.draft, path)
        for kind in ("destroy", "board"):
            choices += [FormChoice(f"{kind.title()} {name}", {kind: name}) for name in foes]
        now = goal and _GOALS.get(goal.kind, f"{goal.kind.title()} {goal.place or goal.ship}")
        named = self._briefly(goal.targets) if goal else []
        if goal and named:
            now = (
                f"{goal.kind.title()} {(' and ' if goal.kind == 'destroy' else ' or ').join(named)}"
            )
            more = "Also destroy" if goal.kind == "destroy" else "Or board"
            choices += [
                FormChoice(f"{more} {name}", {goal.kind: [*named, name]})
                for name in foes
                if name not in (*named, *goal.targets)
            ]
        yield FormField(path, "Goal", "choice", (now or "").strip(), choices=choices)
        if goal and goal.kind == "survive":
            yield FormField(path, "Exchanges", "number", str(goal.exchanges), wrap="survive")
