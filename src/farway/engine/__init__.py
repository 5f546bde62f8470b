"""The engine that every rule system stands on: no I/O, no clock, no random numbers.

Its values are immutable and so hold no cycles, which is why they opt out of garbage collection.
"""

from farway.engine import story_gm as story_gm  # Importing it registers its commands.
from farway.engine.ask import (
    FATE_DICE,
    Answer,
    Ask,
    Choice,
    Decision,
    Dice,
    Named,
    Roll,
    Several,
    Valued,
)
from farway.engine.battle import Battle
from farway.engine.clock import Clock
from farway.engine.encounter import Encounter
from farway.engine.errors import Illegal, Refused, Stale
from farway.engine.event import Event, witnessed
from farway.engine.gm import Edit, EndFight, PlayOn, Reinforce, Remove
from farway.engine.guess import guessed_encounter
from farway.engine.outcome import Outcome
from farway.engine.part import Part, total
from farway.engine.piece import NOBODY, Name, Piece, Ship, Status, Text
from farway.engine.play import Progress, answer, begin, command
from farway.engine.referee import Judge, Referee
from farway.engine.rules import Rules, rules_of
from farway.engine.side import EVERYONE, GM, GM_ONLY, Goal, Seat, Side, among, only
from farway.engine.step import Command, Step
from farway.engine.view import View, view

__all__ = [
    "EVERYONE", "FATE_DICE", "GM", "GM_ONLY", "NOBODY", "Answer", "Ask", "Battle", "Choice",
    "Clock", "Command", "Decision", "Dice", "Edit", "Encounter", "EndFight", "Event", "Goal",
    "Illegal", "Judge", "Name", "Named", "Outcome", "Part", "Piece", "PlayOn", "Progress",
    "Referee", "Refused", "Reinforce", "Remove", "Roll", "Rules", "Seat", "Several", "Ship", "Side",
    "Stale", "Status", "Step", "Text", "Valued", "View", "among", "answer", "begin", "command",
    "guessed_encounter", "only", "rules_of", "total", "view", "witnessed",
]  # fmt: skip
