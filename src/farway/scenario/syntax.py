"""The YAML parser's complaints, in a GM's words."""

from typing import Any, Final

from farway.scenario.faults import Fault

_LINE_UP: Final = (
    "This line does not fit the ones above it.",
    "Line it up with the keys that it belongs with. Quote a text that starts with a sign.",
)
_MEANINGS: Final = {
    "'\\t'": ("YAML does not allow a tab here.", "Use spaces."),
    "'`'": ("YAML does not allow a ` here.", "Remove any ``` lines, or put the text in quotes."),
    "mapping values are not allowed": (
        'There is a ":" where no key can start.',
        'Put a text that holds ": " in quotes. If this is a key, line it up with the others, '
        'and check that the line above has a space after its ":".',
    ),
    "cannot start any token": ("A text starts with a sign that YAML keeps.", "Put it in quotes."),
    "unknown escape": ("A \\ in double quotes starts an escape.", "Use single quotes."),
    "expected <block end>": _LINE_UP,
    "sequence entries are not allowed": _LINE_UP,
}
# These are noticed late, so the line to show is where the unfinished thing began.
_UNFINISHED: Final = {
    "flow sequence": ('A "[" is not closed, or a comma is missing.', 'Close it with "]".'),
    "flow mapping": ('A "{" is not closed, or a comma is missing.', 'Close it with "}".'),
    "quoted scalar": ("A quote is not closed.", "End the text with the same kind of quote."),
    "simple key": ('This key has no ":".', 'Write it as "key: value", with a space.'),
}


def syntax_fault(error: Any) -> Fault:
    mark = error.problem_mark or error.context_mark
    if (pasted := mark.buffer.find(":\xa0")) >= 0:
        cause = 'A no-break space follows the ":", as is common in pasted text.'
        return Fault(mark.buffer.count("\n", 0, pasted) + 1, cause, "Use an ordinary space.")
    for sign, meaning in _MEANINGS.items():
        if sign in str(error.problem):
            return Fault(mark.line + 1, *meaning)
    for sign, meaning in _UNFINISHED.items():
        if sign in str(error.context):
            return Fault(error.context_mark.line + 1, *meaning)
    cause = f"This is not valid YAML: {error.problem}."
    return Fault(mark.line + 1, cause, "Check the indentation, brackets and quotes.")


def encoding_fault(error: Any, data: bytes) -> Fault:
    if error.encoding == "unicode" and error.character:
        before = data.decode(errors="replace")[: error.position]
        cause = f"There is an invisible control character (U+{error.character:04X})."
        return Fault(before.count("\n") + 1, cause, "Remove it, and save the file as UTF-8.")
    line = data.count(b"\n", 0, error.position) + 1
    return Fault(line, "The file is not UTF-8 text.", "It must be saved as UTF-8.")
