"""What is wrong with a file, in a GM's words."""

import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple


class _OfTheFile(str):
    in_a_form: str


def of_the_file(words: str, in_a_form: str = "") -> str:
    """A cause or a fix that speaks of the file's text, with what someone in a form is told."""
    made = _OfTheFile(words)
    made.in_a_form = in_a_form
    return made


ADD_A_PLACE: Final = of_the_file('Add it under "places".', "Add a place of that name.")


def about(key: str, cause: str) -> str:
    """A cause, after the key that it is about."""
    return of_the_file(f"{key}: {cause}", f"{key}: {getattr(cause, 'in_a_form', cause)}")


class Fault(NamedTuple):
    line: int
    cause: str
    fix: str

    def data(self) -> dict[str, int | str]:
        """Give the fault as plain values, since JSON takes no subclass of `str`."""
        return {"line": self.line, "cause": str(self.cause), "fix": str(self.fix)}

    def in_a_form(self, labels: Mapping[str, str]) -> str:
        """Word the fault for someone who sees no YAML, only fields with these labels."""
        said = " ".join(getattr(part, "in_a_form", part) for part in (self.cause, self.fix))
        said = re.sub(
            r'^[a-z_]+(?=[:,] )|(?<=[^:] ")[a-z_]+(?=")',
            lambda key: labels.get(key[0], key[0] if key.start() else key[0].replace("_", " ")),
            said,
        )
        return f"{said[:1].upper()}{said[1:]}".strip()


class ScenarioError(Exception):
    """A file cannot be used. `faults` holds all that is wrong with it, from the top down."""

    def __init__(self, name: str, faults: Iterable[Fault]) -> None:
        self.name = name
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda fault: fault.line))
        super().__init__(name, self.faults)

    def __str__(self) -> str:
        return "\n".join(
            f"{self.name}, line {line}: {cause} {fix}" if line else f"{self.name}: {cause} {fix}"
            for line, cause, fix in self.faults
        )


class Misread(ValueError):
    """One value makes no sense. Whoever catches this knows its key and its line."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix
