"""The parts of vector diagrams."""

from dataclasses import replace

from farway.presentation.edits import Said
from farway.systems.fate.authoring import AUTHORING, displaces
from farway.systems.fate.editing import FateEditing
from farway.systems.fate.presentation.edits import EDIT_WORDS
from farway.systems.fate.record import fate_system
from farway.systems.fate.state.options import UNITS_A_BAND
from farway.systems.vectors.captains.ace import ace
from farway.systems.vectors.captains.rookie import rookie
from farway.systems.vectors.captains.veteran import veteran
from farway.systems.vectors.crossing import VectorCrossing
from farway.systems.vectors.presentation import log as log  # Importing it registers the wording.
from farway.systems.vectors.presentation.drawing import draw
from farway.systems.vectors.presentation.presenter import VectorPresenter
from farway.systems.vectors.rules.rulebook import VectorRules
from farway.systems.vectors.schema import VectorScenario
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import BANDS
from farway.systems.vectors.tuning import levers

SYSTEM = fate_system(
    battle=VectorBattle,
    rules=VectorRules(),
    scenario=VectorScenario,
    authoring=replace(
        AUTHORING,
        editing=FateEditing(),
        where="on a vector diagram",
        opening=(*AUTHORING.opening, "speed", "heading", "orbit", "burn"),
        spot=lambda column, row: {
            "position": [column * UNITS_A_BAND, 3 * ((row + 1) // 2) * (-1) ** row]
        },
        displaces=displaces("position")
        | {
            "velocity": ("speed", "heading", "orbit"),
            "speed": ("velocity", "orbit"),
            "heading": ("velocity", "orbit"),
            "orbit": ("velocity", "speed", "heading"),
        },
        labels={
            **AUTHORING.labels,
            "delta_v": "Delta-v",
            "tank": "Full tank",
            "speed": "Speed on the ladder",
        },
        ticks={**AUTHORING.ticks, "range": BANDS},
        suggestions={**AUTHORING.suggestions, "range": BANDS},
        rare=(*AUTHORING.rare, "tank", "burn", "signature", "drones", "max_speed"),
    ),
    crossing=VectorCrossing(),
    captains={"rookie": rookie, "veteran": veteran, "ace": ace},
    levers=levers,
    presenter=VectorPresenter,
    draw=draw,
    edit_words={
        **EDIT_WORDS,
        "delta_v": Said("delta-v"),
        "silent": Said(on="rigs {who} for silent running", off="ends {who}'s silent running"),
    },
    ship_facts=lambda ship: {
        "consequences": ship.harm_taken(),
        "position": ship.position,
        "velocity": ship.velocity,
        "craft": ship.craft if ship.squadron else None,
    },
)
