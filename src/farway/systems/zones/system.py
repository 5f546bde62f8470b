"""The parts of range zones."""

from dataclasses import replace

from farway.presentation.edits import Said
from farway.systems.fate.authoring import AUTHORING, displaces
from farway.systems.fate.presentation.edits import EDIT_WORDS
from farway.systems.fate.record import fate_system
from farway.systems.zones.captains.ace import ace
from farway.systems.zones.captains.rookie import rookie
from farway.systems.zones.captains.veteran import veteran
from farway.systems.zones.crossing import ZoneCrossing
from farway.systems.zones.editing import ZoneEditing
from farway.systems.zones.presentation import log as log  # Importing it registers the wording.
from farway.systems.zones.presentation.drawing import draw
from farway.systems.zones.presentation.presenter import ZonePresenter
from farway.systems.zones.rules.rulebook import ZoneRules
from farway.systems.zones.schema.scenario import ZoneScenario
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.tuning import levers
from farway.systems.zones.upgrades import UPGRADES

SYSTEM = fate_system(
    battle=ZoneBattle,
    rules=ZoneRules(),
    upgrades=UPGRADES,
    scenario=ZoneScenario,
    authoring=replace(
        AUTHORING,
        editing=ZoneEditing(),
        where="with range zones",
        spot=lambda column, row: {"zone": column},
        displaces=displaces("zone") | {"zones": ("zone",), "zone": ("zones", "part_of", "aboard")},
        labels={
            **AUTHORING.labels,
            "zone": "Zone",
            "zones": "Or zones",
            "next": "Next to",
            "exit": "A way out",
            "at": "Drawn at",
        },
        new_items={**AUTHORING.new_items, "range": 3},
        rare=(*AUTHORING.rare, "formation"),
    ),
    crossing=ZoneCrossing(),
    captains={"rookie": rookie, "veteran": veteran, "ace": ace},
    levers=levers,
    presenter=ZonePresenter,
    draw=draw,
    edit_words={
        **EDIT_WORDS,
        "zone": Said("zone", value=lambda battle, n: battle.map[n - 1].name if battle.map else n),
        "formation": Said("formation", off="takes {who} out of formation"),
    },
    ship_facts=lambda ship: {
        "consequences": ship.harm_taken(),
        "zone": ship.zone,
        "craft": ship.craft if ship.squadron else None,
    },
)
