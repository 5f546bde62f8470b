"""Filling in the keys that a ship takes from its `hull` and its `training`."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import Any, Final

from farway.scenario.authoring import DECK_CREW, TRAININGS, USUAL, Authoring
from farway.scenario.faults import Fault
from farway.scenario.library import Hull, find, hulls
from farway.scenario.library.settings import under
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, child, listed, node_of
from farway.scenario.skills import SkillList, SkillNames
from farway.scenario.words import fold, match, quoted, suggest
from farway.systems import system_called

_BY_PART: Final = ("skills", "drones", "limits")
"""Maps in which a ship overrides single values. Any other key is replaced whole."""


def fitted_out(top: Node, system: str, faults: list[Fault]) -> Node:
    """A scenario's nodes, with each ship's inherited keys added. The given ones are not changed."""
    has_settings = "setting" in system_called(system).scenario.model_fields
    top, own_hulls = under(top, faults) if has_settings else (top, [])
    fitter = _Fitter(system, child(child(top, "options"), "skills"), own_hulls, faults)
    return _each(top, "sides", lambda side: _each(side, "ships", partial(fitter.fitted, side)))


def _each(holder: Node, wanted: str, change: Callable[[Node], Node]) -> Node:
    if not isinstance(holder, Keyed):
        return holder
    made = Keyed(holder.line)
    for key, value in holder.items():
        made[key] = value
        if fold(key) == wanted and not isinstance(value, Scalar):
            made[key] = items = Listed(value.line)
            items += map(change, listed(value))
    return made


def is_deck_crew(member: Node) -> bool:
    return fold(str(child(member, "name"))) == fold(DECK_CREW)


def without_deck_crew(keys: Mapping[Any, Any], authoring: Authoring) -> dict[Any, Any]:
    """A ship's keys, less all that a `training` takes the place of."""
    kept = {key: one for key, one in keys.items() if not match(key, authoring.crew_keys())}
    if (crew := match("crew", kept)) is not None:
        kept[crew] = node_of([one for one in listed(kept[crew]) if not is_deck_crew(one)], 0)
    return kept


def _word(ship: Keyed, key: str) -> Scalar | None:
    value = child(ship, key)
    return value if isinstance(value, Scalar) and value.strip() and not value.is_null else None


class _Fitter:
    def __init__(
        self, system: str, skill_names: Node | None, own: list[Hull], faults: list[Fault]
    ) -> None:
        self.system = system
        self.authoring = system_called(system).authoring
        self.skill_names = skill_names
        self.faults = faults
        self.own = {fold(hull.name): hull for hull in own}
        self.hull_called = cache(lambda name: self.own.get(fold(name)) or find(name))

    @cached_property
    def names(self) -> SkillNames:
        """The scenario's names for skills. A fault in them is reported with the options."""
        names = SkillNames.model_validate(self.skill_names or Keyed(0), context=[])
        return names if len(vars(names)) == len(SkillNames.model_fields) else SkillNames()

    def fitted(self, side: Node, ship: Node) -> Node:
        if not isinstance(ship, Keyed):
            return ship
        hull, training = _word(ship, "hull"), _word(ship, "training")
        keys = self._hull_keys(hull) if hull else {}
        if training:
            keys = without_deck_crew(keys, self.authoring)
        skilled = any(fold(key) == "skills" for key in keys)
        crew = child(ship, "crew") or next((v for k, v in keys.items() if fold(k) == "crew"), None)
        named = listed(crew)
        usual = USUAL if hull and not named and not skilled else None
        level = match(training, TRAININGS) if training else usual
        trained = self.authoring.crews.get(level or "", {})
        if trained and (craft := _word(ship, "squadron")) and craft.strip().isdecimal():
            trained = self.authoring.for_numbers(trained, int(craft.strip()[:2]))
        # What a side holds for all its ships, such as a pool of points, training does not add to.
        trained = {key: one for key, one in trained.items() if child(side, key) is None}
        if named or trained:
            replaced = (*self.authoring.crew_keys(), *(["actions"] if named else []))
            keys = {key: value for key, value in keys.items() if not match(key, replaced)}
        made = self._over(ship, keys | ({} if named else trained), (hull or training or ship).line)
        if named and trained and training:
            key = next(key for key in made if fold(key) == "crew")
            aboard = Listed(key.line)
            aboard += [*listed(made[key]), node_of({"name": DECK_CREW, **trained}, training.line)]
            made[key] = aboard
        return made

    def _hull_keys(self, name: Scalar) -> dict[Any, Any]:
        hull = self.hull_called(name)
        keys = hull.keys_for(self.system) if hull else None
        if hull and keys is not None:
            return {**({} if match("class", keys) else {"class": hull.name}), **keys}
        fix = suggest(
            name,
            [
                one.name
                for one in (*self.own.values(), *hulls())
                if one.keys_for(self.system) is not None
            ],
        )
        if hull is None:
            cause = f"the library has no {quoted(name)}."
        else:
            cause = hull.fault or f"{quoted(hull.name)} has no stats for the {self.system} system."
        self.faults.append(Fault(name.line, f"hull: {cause}", fix))
        return hulls()[0].keys_for(self.system) or {}  # So that this fault causes no others.

    def _over(self, own: Keyed, inherited: Mapping[Any, Any], line: int) -> Keyed:
        made, typed = Keyed(own.line), {fold(key): key for key in own}
        made.update(own)
        for key, value in inherited.items():
            mine = typed.get(fold(key))
            given = None if mine is None else own[mine]
            blank = isinstance(given, Scalar) and given.is_null and not isinstance(value, list)
            if mine is None or blank:
                made[mine or Scalar.at(line, key)] = node_of(value, line)
            elif fold(key) in _BY_PART and isinstance(given, Keyed) and isinstance(value, Mapping):
                # A skill under another name, such as Drive, still overrides Pilot.
                covered = SkillList(dict.fromkeys(given, 0), self.names).sources
                lacking = {k: v for k, v in value.items() if k not in covered or match(k, given)}
                made[mine] = self._over(given, lacking, line)
                if fold(key) == "skills":
                    self._report_slips(given, lacking)
        return made

    def _report_slips(self, skills: Keyed, inherited: Mapping[Any, Any]) -> None:
        """Report a slip such as Pliot, which would go unseen once training has supplied Pilot."""
        if inherited:
            slips = self.names.slips(dict.fromkeys(skills, 0))
            self.faults += [Fault(skills.line, cause, fix) for cause, fix in slips]
