"""The GM's commands for a `Game`: a method for each `Command`, which takes names for ids."""

import re
from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any

import msgspec

from farway.api.arguments import BadInput, refusals, side_called
from farway.api.files import File, read_file
from farway.api.pictures import FILE_LIMIT, shrunk
from farway.engine import GM, Command, Ship
from farway.saves import pictures
from farway.saves.codec import kinds_of
from farway.saves.record import Note
from farway.scenario.editor.stage import Stage
from farway.scenario.words import match_name, quoted, suggest
from farway.table.play import undo
from farway.table.play.timeline import Timeline


def command_name(kind: type[Command]) -> str:
    """Its saved tag in Python's style: `CallForRoll` is `call_for_roll`."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", str(kind.__struct_config__.tag)).lower()


class GameMaster:
    """All that the table offers the GM. `dir` lists the commands of this fight's rule system.

    Each takes a ship's name first, if it needs one, and the rest by keyword. It gives the new
    lines of the log, and `Game.undo` takes it back.

    >>> import farway
    >>> farway.Game("gate-run").gm.edit("Marigold", path="armor", value=2)
    ["The GM changes Marigold's armor from 0 to 2."]
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        for kind in kinds_of(Command, timeline.encounter.battle.system):
            if not kind.trusted:
                setattr(self, command_name(kind), self._method(kind))

    def __getattr__(self, name: str) -> Callable[..., list[str]]:
        raise AttributeError(f"The GM has no command {quoted(name)} in this rule system.")

    def add_ship(self, side: str, entry: Mapping[str, Any]) -> list[str]:
        """Bring in a ship, or `count` of them. `entry` has the keys of a scenario's ship.

        With a `hull` and no `name`, it is named for its hull, and numbered if need be.
        """
        stage = self._stage()
        return self._staged(lambda: stage.joining(side_called(stage.battle, side), entry))

    def sheet(self, ship: str) -> dict[str, Any]:
        """A ship as it stands, with the keys of a scenario's ship."""
        with refusals():
            return self._stage().keys(self._with_ids({"ship": ship})["ship"])

    def refit(self, ship: str, keys: Mapping[str, Any]) -> list[str]:
        """Put these keys in place of those on a ship's `sheet`. None takes one away."""
        stage, which = self._stage(), self._with_ids({"ship": ship})["ship"]
        return self._staged(
            lambda: stage.refit(which, stage.sheet(which), stage.sheet(which, keys))
        )

    def add_place(self, entry: Mapping[str, Any]) -> list[str]:
        """`entry` has the keys of a scenario's place."""
        stage = self._stage()
        return self._staged(lambda: stage.set_place("", stage.place("", entry)))

    def change_place(self, name: str, keys: Mapping[str, Any]) -> list[str]:
        """Move or change a place. None takes a key away."""
        stage = self._stage()
        return self._staged(lambda: stage.set_place(name, stage.place(name, keys)))

    def set_picture(self, ship: str, file: File | None, *, crew: str | None = None) -> list[str]:
        """Give a ship, or one of its crew, a PNG, JPEG or WebP. None removes its picture.

        It is not a step, so it writes no line and `Game.undo` leaves it.
        """
        whose = self._with_ids({"ship": ship, "crew": crew})
        with refusals():
            address = "" if file is None else pictures.keep(shrunk(read_file(file, FILE_LIMIT)))
            found = self._timeline.encounter.battle.require_ship(whose.get("ship", 0))
            self._timeline.give_picture(found, whose["crew"], address)
        return []

    def new_dice(self) -> None:
        """Let the dice fall afresh after an undo. The log says so at the next roll."""
        undo.new_dice(self._timeline)

    def _stage(self) -> Stage:
        return Stage(self._timeline.encounter.battle)

    def _staged(self, make: Callable[[], object]) -> list[str]:
        with refusals():
            return self._give(make())

    def _method(self, kind: type[Command]) -> Callable[..., list[str]]:
        parameters = [Parameter("ship", Parameter.POSITIONAL_OR_KEYWORD, default=None)]
        for one in msgspec.structs.fields(kind):
            if one.name != "ship":
                default = Parameter.empty if one.required else one.default
                parameters.append(Parameter(one.name, Parameter.KEYWORD_ONLY, default=default))
        signature = Signature(parameters)

        def method(*args: Any, **keywords: Any) -> list[str]:
            try:
                given = signature.bind(*args, **keywords).arguments
            except TypeError as error:
                raise BadInput(f"{command_name(kind)}{signature}: {error}.") from None
            return self._give(kind(**self._with_ids(given)))

        method.__name__, method.__doc__ = command_name(kind), kind.__doc__
        method.__signature__ = signature  # type: ignore[attr-defined]
        return method

    def _with_ids(self, given: Mapping[str, Any]) -> dict[str, Any]:
        battle, values = self._timeline.encounter.battle, dict(given)
        ship, ships = None, list(battle.roster().values())
        if (name := values.pop("ship", None)) is not None:
            ship = ships[_index("ship", name, ships)]
            values["ship"] = ship.id
        if "brings" in values:
            values["brings"] = ships[_index("ship", values["brings"], ships)].id
        for key in ("side", "ally", "winner"):
            if values.get(key) is not None:
                values[key] = side_called(battle, str(values[key]))
        if isinstance(values.get("crew"), str):
            values["crew"] = _index("character", values["crew"], getattr(ship, "crew", ()))
        if ship and "path" in values:
            values["path"] = _path(ship, values["path"])
        return values

    def _give(self, command: object) -> list[str]:
        timeline = self._timeline
        told = timeline.log_length(GM)
        try:
            sent = msgspec.to_builtins(command)
        except TypeError as error:
            raise BadInput(f"A command takes only text and numbers. {error}.") from None
        with refusals():
            timeline.give(Note("person", GM, command=sent))
        return [line.text for line in timeline.log(GM, told)]


def _index(noun: str, name: object, things: Sequence[Any]) -> int:
    names = [getattr(thing, "name", "") for thing in things]
    if (found := match_name(str(name), names)) is None:
        fix = suggest(str(name), names) if any(names) else ""
        raise BadInput(f"There is no {noun} called {quoted(str(name))}. {fix}".strip())
    return names.index(found)


def _path(ship: Ship, given: object) -> list[Any]:
    """An edit's path, in which a character, weapon or aspect may go by its name."""
    path = list(given) if isinstance(given, list | tuple) else [given]
    if len(path) > 1 and isinstance(path[1], str):
        listed = getattr(ship, str(path[0]), None)
        if isinstance(listed, tuple):
            path[1] = _index(f"entry in {path[0]}", path[1], listed)
    return path
