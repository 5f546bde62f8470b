from datetime import datetime

import msgspec

import farway
from farway.cli.options import Json
from farway.cli.terminal import say, show_json, show_table


def command(as_json: Json = False) -> None:
    """List the saved encounters, the latest first."""
    saves = farway.saved()
    if as_json:
        show_json(msgspec.to_builtins(saves))
    elif saves:
        rows = [
            (
                (save.id, "bold"),
                save.title,
                f"{datetime.fromtimestamp(save.played):%Y-%m-%d %H:%M}",
                (save.fault, "red") if save.fault else save.result or save.moment,
            )
            for save in saves
        ]
        show_table(("Id", "Encounter", "Last played", "Where it stands"), rows)
        say(("Carry on with: farway resume ID", "dim"))
    else:
        say("Nothing is saved yet. Start a fight with: farway play gate-run")
