import farway
from farway.cli.options import File, Json
from farway.cli.terminal import say, show_json, show_table


def load_with_warnings(file: str) -> "farway.Scenario":
    scenario = farway.load(file)
    for line, cause, fix in scenario.warnings():
        say((f"{file}, line {line}: ", "bold"), (f"{cause} {fix}", "yellow"), stderr=True)
    return scenario


def command(file: File, as_json: Json = False) -> None:
    """Read a scenario, and report every fault in it."""
    scenario = load_with_warnings(file)
    if as_json:
        show_json(scenario.data())
        return
    say((scenario.title, "bold"), f" ({scenario.system}) is ", ("ready to play", "green"), ".")
    rows = [
        (
            side.name,
            side.control,
            f"{side.goal.kind} {side.goal.detail or ''}".strip(),
            ", ".join(s.name if s.count == 1 else f"{s.name} ({s.count})" for s in side.ships),
        )
        for side in scenario.sides
    ]
    show_table(("Side", "Played by", "Goal", "Ships"), rows)
