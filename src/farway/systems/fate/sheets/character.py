"""One imported character, and the gathering of it from whatever a sheet holds."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

from msgspec import Struct

from farway.engine.piece import TEXT_LIMIT
from farway.scenario.faults import Misread
from farway.scenario.nodes import Scalar
from farway.scenario.skills import SkillList, SkillNames, are_approaches
from farway.scenario.values import Reads, whole
from farway.scenario.words import either, fold, match, nearest, quoted
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.sheets.labels import translated
from farway.systems.fate.sheets.shipboard import SERVING, best_station
from farway.systems.fate.state.sheet import MOST, REFRESH

RATING: Final = rated(-20, 20)
NOT_ABOARD: Final = "Left behind, as a ship has its own stress and consequences"


class Character(Struct, frozen=True):
    """A character from a sheet. `entry()` is ready for a ship's `crew`."""

    name: str
    skills: dict[str, int]
    aspects: list[str]
    stunts: list[dict[str, str | int]]
    fate: int
    warnings: list[str]
    """All that was left out or guessed at."""
    reads: dict[str, str]
    """The skill on the sheet that serves as each of the rules' four, where one does."""
    sheet_skills: list[str]
    """Every skill on the sheet, rated or not."""
    refresh: int = REFRESH

    def entry(self, held: Collection[str] = ()) -> dict[str, Any]:
        """Give its keys, with a station that suits its best skill and, if it can, is not `held`."""
        ratings = self.skills | SkillNames().ratings(self.skills)
        entry: dict[str, Any] = {"name": self.name, "station": best_station(ratings, held)}
        entry |= {key: getattr(self, key) for key in ("skills", "fate", "aspects", "stunts")}
        entry = {key: value for key, value in entry.items() if value}
        return entry if self.refresh == REFRESH else entry | {"refresh": self.refresh}


def read_or_none(reader: Reads, text: str) -> int | None:
    try:
        return int(reader.read(Scalar.at(0, text)))
    except Misread:
        return None


class Gathered:
    def __init__(self, name: str) -> None:
        self._warnings: list[str] = []
        self._skills: dict[str, int] = {}
        self._unrated: list[str] = []
        self._uses = Counter[str]()
        self._aspects: list[str] = []
        self._stunts: list[dict[str, str | int]] = []
        self._fate: int | None = None
        self._refresh = REFRESH
        self._name = self._fitted(name) or "Unnamed"
        if not name:
            self.warn('The sheet has no name, so the character is called "Unnamed".')

    def warn(self, warning: str) -> None:
        self._warnings.append(warning)

    def leave(self, what: str, held: str, why: str = "Not placed") -> None:
        self.warn(f"{why}: {': '.join(filter(None, (what, held)))}")

    def _fitted(self, text: str, room: int = TEXT_LIMIT) -> str:
        if len(text) > room:
            self.leave(quoted(text), f"...{text[room:]}", f"Cut at {room:,} characters")
        return text[:room].strip()

    def skill(self, name: str, rating: str) -> None:
        value = read_or_none(RATING, rating)
        if not rating:
            self._unrated += [name] if name else []
        elif value is None:
            self.leave(name, rating, "Not a rating on the ladder")
        else:
            self._skills[self._unused(self._fitted(name, 200) if fold(name) else "Skill")] = value

    def _unused(self, name: str) -> str:
        given = name
        while self._uses[fold(given)]:
            self._uses[fold(name)] += 1
            given = f"{name} ({self._uses[fold(name)]})"
        self._uses[fold(given)] = 1
        if given != name:
            self.warn(f"{quoted(name)} is on the sheet again, and is kept as {quoted(given)}.")
        return given

    def aspect(self, text: str) -> None:
        self._aspects += [self._fitted(text)] if text else []

    def stunt(self, name: str, text: str = "", **more: str | int) -> None:
        if name or text:
            title = name or (text if len(text) <= 60 else f"{text[:57].rstrip()}...")
            told = {"text": self._fitted(text)} if text and text != title else {}
            self._stunts.append({"name": self._fitted(title), **more, **told})

    def fate(self, label: str, points: str) -> None:
        value = read_or_none(whole(0, MOST), points)
        if value is None or self._fate is not None:
            self.leave(label, points)
        else:
            self._fate = value

    def refresh(self, points: str) -> None:
        if (value := read_or_none(whole(0, MOST), points)) is not None:
            self._refresh = value
        elif points:
            self.leave("Refresh", points)

    def skill_names(self) -> list[str]:
        return [*self._skills, *self._unrated]

    def skill_called(self, name: str) -> str | None:
        wanted = fold(name)
        return next((one for one in self.skill_names() if fold(one) == wanted), None)

    def finished(self, chosen: Mapping[str, str]) -> Character:
        skills, warnings, reads = dict(self._skills), list(self._warnings), {}
        usual = SkillList(self._skills, SkillNames()).sources
        moved: dict[str, str] = {}
        for rule in SERVING:
            picked = self.skill_called(chosen[rule]) if rule in chosen else None
            if (source := picked or self._serving(rule)) is None:
                continue
            reads[rule] = source
            if source == usual.get(rule):
                continue
            if not picked:
                warnings.append(f"{quoted(source)} is read as {rule}.")
            if own := match(rule, skills):
                moved.setdefault(own, f"{own} (on the sheet)")
                skills[f"{own} (on the sheet)"] = skills.pop(own)
            skills[rule], moved[source] = self._skills.get(source, 0), rule
        for name, rating in self._skills.items():
            if (english := translated(name)) and english not in SERVING:
                skills |= {} if match(english, skills) else {english: rating}
        stunts = [
            one | {"skill": moved[skill]} if (skill := str(one.get("skill"))) in moved else one
            for one in self._stunts
        ]
        return Character(
            self._name, skills, self._aspects, stunts, self._fate or 0,
            [*warnings, *self._lacking(reads)], reads, self.skill_names(), self._refresh,
        )  # fmt: skip

    def _serving(self, rule: str) -> str | None:
        """A usual name, a translation, or a near miss, which a scenario would refuse as a slip."""
        found = [name for name in map(self.skill_called, SERVING[rule]) if name]
        found += [n for n in self._skills if translated(n) == rule or nearest(n, [rule], 0.8)]
        return found[0] if any(name in self._skills for name in found) else None

    def _lacking(self, reads: Mapping[str, str]) -> Iterator[str]:
        missing = [rule for rule in SERVING if rule not in reads]
        if missing and are_approaches(self._skills):
            yield (
                f"This sheet has approaches, and none is read as {either(missing)}. Choose which "
                'is which for this character, or for everyone with the scenario option "skills".'
            )
        elif self._skills:
            yield from (f"No rated skill is read as {n}, so it is Mediocre (+0)." for n in missing)
        if self._unrated:
            yield f"Unrated, and so Mediocre (+0): {', '.join(self._unrated)}."
        if self._fate is None:
            yield "No fate points were found, so it has none."
