"""A setting's orders, as the buttons that a crew would see."""

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import GM, begin, view
from farway.presentation.screen import Option, TrackRow
from farway.scenario.plain import written
from farway.systems import system_called
from farway.systems.fate import check
from farway.systems.fate.presentation.pieces import track_rows
from farway.systems.fate.presentation.turn import ActionPresenter, standing_alone
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.schema.house import REMOVABLE
from farway.systems.fate.state.battle import Turn
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.switch import fate_systems
from farway.systems.fate.workshop.bench import Bench


class OrderButton(Struct, frozen=True):
    name: str
    station: str
    option: Option


class Sample(Struct, frozen=True):
    """What a ship with every track, and a crew who are all Good (+3), would see."""

    buttons: list[OrderButton]
    tracks: tuple[TrackRow, ...]
    unchangeable: tuple[str, ...] = tuple(REMOVABLE)
    """The orders that a setting can only do without."""


def sample(bench: Bench) -> Sample:
    """The setting must have no fault."""
    system = fate_systems()[0]
    battle = check.crewed(check.trial(written(bench.keys).encode(), bench.name, system))
    ours, theirs = battle.ships.values()
    good = dict.fromkeys([order.skill for order in battle.orders], 3)
    crew_of_good = [replace(hand, name="a crewmate", skills=good) for hand in ours.crew]
    ours = replace(ours, crew=tuple(crew_of_good))
    battle = battle.with_ship(ours).with_ship(replace(theirs, name="an enemy"))
    page = system_called(system).presenter(view(begin(battle)[0], GM))
    assert isinstance(page, ActionPresenter)
    buttons = []
    for order in battle.orders:
        action = action_of(battle, order.act)
        posts = [hand.station for hand in ours.crew]
        crew = posts.index(action.station) if action.station in posts else ours.on_duty(order.skill)
        choice = ActionChoice(order.act, theirs.id if order.target == "enemy" else 0)
        if order.target == "crewmate":
            choice = replace(choice, mate=int(not crew))
        roll = action.contest(battle, ours, crew, choice) if order.rolled else None
        turn = Turn(ours.id, crew, choice=choice)
        option = page.action_option(0, turn, [(1.0, roll)] if roll else [])
        buttons.append(
            OrderButton(order.name, action.station, standing_alone(page, ours, choice, option))
        )
    return Sample(buttons, track_rows(battle.tracks))
