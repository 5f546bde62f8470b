import farway
from farway.cli.options import Json
from farway.cli.terminal import say, show_json, show_table


def command(as_json: Json = False) -> None:
    """List the ship library."""
    hulls = farway.hulls()
    if as_json:
        show_json(hulls)
        return
    rows = [
        ((one["name"], "bold"), one["fault"] or one["about"], one["file"] or "") for one in hulls
    ]
    show_table(("Hull", "", "Your file"), rows)
    say(('In a scenario, give a ship "hull: Corvette" and "training: veteran".', "dim"))
