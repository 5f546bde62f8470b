"""What a GM would say is in a fight or a party, as plain data that no layout bears on.

The files in `kept/format3-played` are compared through these functions. When a type changes shape,
change how a fact is read here, and never the recorded fact.
"""

import json
from contextlib import contextmanager
from hashlib import sha256

import farway
from farway.saves import parties, pictures
from farway.scenario.sequel.party import DOCKED, docked, into
from farway.table.live.following import gather
from farway.table.play.timeline import Timeline
from tests.after.test_old_saves import log, open_game, position, seats_of

SCARS = ("mild", "moderate", "severe")
NUMBERS = {
    "zones": ("size", "sensors", "armor", "marines", "fate", "actions"),
    "chase": ("drive", "vitality", "hull", "armor", "complement"),
}
NUMBERS["vectors"] = (
    *NUMBERS["zones"], "thrust", "delta_v", "tank", "signature", "decoys", "sensor_drones",
)  # fmt: skip
STANDING = {
    "zones": ("zone", "silent", "stealth", "stress"),
    "vectors": ("position", "velocity", "silent", "stress", "drone"),
    "chase": ("role", "range", "progress", "safety", "lamed", "patched", "lurking", "screen"),
}


def as_json(facts):
    return json.loads(json.dumps(facts))


def _values(thing, *names):
    return {name: getattr(thing, name) for name in names}


def _picture(address):
    """The digest of its bytes, so a picture that was not brought along differs."""
    return address and sha256(pictures.load(address) or b"").hexdigest()


def _aspects(ship, crew):
    ours = [aspect for aspect in ship.aspects if aspect.crew == crew and aspect.kind == "aspect"]
    return [_values(aspect, "name", "fits", "secret") for aspect in ours]


def _damaged(ship, scar):
    aboard = {"weapon": ship.weapons, "crew": ship.crew}.get(scar.system)
    return aboard[scar.which].name if aboard else scar.system


def sheet(ship, system):
    """What a ship brings to a fight. A character's stunts are all that serve them."""
    facts = {"name": ship.name, "class": ship.ship_class, "picture": _picture(ship.picture)}
    facts |= _values(ship, "notes", *NUMBERS[system])
    facts["crew"] = [
        _values(person, "name", "station")
        | {"skills": dict(person.skills), "picture": _picture(person.picture)}
        for person in ship.crew
    ]
    numbers = ("damage",) if system == "chase" else ("kind", "rating", "skill", "defend")
    facts["weapons"] = [
        _values(weapon, "name", "ammo", "magazine", "range", *numbers) for weapon in ship.weapons
    ]
    if system == "chase":
        return facts | {"limits": ship.limits.running()}
    for index, person in enumerate(ship.crew):
        facts["crew"][index] |= _values(person, "fate", "refresh") | {
            "aspects": _aspects(ship, index),
            "stunts": [
                _values(stunt, "name", "skill", "action", "weapon", "range", "bonus", "text")
                for stunt in sorted(ship.stunts_of(index), key=lambda stunt: stunt.name)
            ],
        }
    scars = [
        {"name": scar.name, "severity": scar.kind, "damaged": _damaged(ship, scar)}
        for scar in ship.aspects
        if scar.kind in SCARS
    ]
    slots = {"stress_boxes": len(ship.stress), "slots": ship.consequences}
    return facts | slots | {"aspects": _aspects(ship, None), "scars": scars}


def _giver(battle, effect):
    """Format 3 named the ship that gave an edge, but not that of an order with no roll."""
    rolled = effect.edge and battle.order(effect.edge.order).rolled
    return battle.ships[effect.edge.ship].name if rolled else ""


def _in_force(ship, battle):
    """Each edge or other effect that a Fate ship holds, and the damage that has been mended."""
    effects = [
        {
            "label": effect.part.label,
            "value": effect.part.value,
            "moves": effect.moves,
            "from": _giver(battle, effect),
            "for": "" if effect.when.crew is None else ship.crew[effect.when.crew].name,
        }
        for effect in ship.effects
    ]
    return {
        "effects": sorted(effects, key=lambda effect: list(effect.values())),
        "mended": [aspect.name for aspect in ship.aspects if aspect.mended],
    }


def _duties(ship, duties):
    return [[ship.crew[duty.member].name, duty.order, duty.at, duty.vp] for duty in duties]


def _standing(ship, battle):
    facts = {"side": battle.sides[ship.side].name, "status": ship.status}
    facts |= _values(ship, *STANDING[battle.system])
    if battle.system == "chase":
        return facts | {
            "order": ship.helm.order,
            "duties": _duties(ship, ship.helm.duties),
            "standing_duties": _duties(ship, ship.standing),
        }
    return facts | _in_force(ship, battle) | {
        "advantages": [
            [aspect.name, aspect.kind, len(aspect.free)]
            for aspect in ship.aspects
            if aspect.kind in ("advantage", "boost")
        ],
        "evade": sum(part.value for part in ship.evade),
        "grappled_by": ship.grapple and battle.ships[ship.grapple.holder].name,
        "boarders": ship.boarders and [ship.boarders.won, ship.boarders.lost],
    }  # fmt: skip


def ships(battle):
    return [
        sheet(ship, battle.system) | _standing(ship, battle) for ship in battle.roster().values()
    ]


def _in_hand(battle):
    """The orders that wait to be carried out, and the roll on the table."""
    if battle.system == "chase":
        return {}
    given = [
        [battle.ships[turn.ship].crew[turn.crew].name, turn.choice.act]
        for turn in battle.turns
        if turn.choice
    ]
    roll = battle.contest and {
        "for": battle.contest.choice.act,
        "rollers": [
            {"sum": [[part.label, part.value] for part in roller.parts], "dice": roller.dice}
            for roller in battle.contest.rollers
        ],
    }
    return {"phase": battle.phase, "orders_given": sorted(given), "roll": roll}


def _seats(game):
    fleet = game.encounter.battle.ships
    return [
        {
            "name": player.name,
            "ship": player.ship and fleet[player.ship].name,
            "character": None if player.crew is None else fleet[player.ship].crew[player.crew].name,
            "real_dice": player.place in game.state.real_dice,
            "secret": player.key.partition(".")[2],
        }
        for player in game.state.players
    ]


def fight(save):
    public = farway.Game.open(save)
    with _opened(save) as game:
        battle = game.encounter.battle
        return _in_hand(battle) | {
            "system": battle.system,
            "title": battle.title,
            "exchange": public.exchange,
            "outcome": public.outcome and _values(public.outcome, "winner", "ending"),
            "questions": [_values(q, "kind", "side", "ship", "crew") for q in public.questions],
            "ships": ships(battle),
            "position": position(game),
            "logs": [log(game, side) for side in seats_of(game)],
            "seats": _seats(game),
        }


def after_the_exchange(save):
    """What is in force once a Fate exchange is over, if all pass and every die shows a plus."""
    game = farway.Game.open(save)
    exchange = game.exchange
    while game.exchange == exchange and not game.outcome:
        question = game.questions[0]
        passes = [option for option in question.options if option.kind == "pass"]
        if question.options:
            game.answer(question, (*passes, *question.options)[0])
            continue
        try:
            game.answer(question, (1, 1, 1, 1))
        except farway.BadInput:  # It is a lot, and not Fate dice.
            game.answer(question)
    battle = game._timeline.encounter.battle
    return {ship.name: _in_force(ship, battle) for ship in battle.ships.values()}


def _named(ship, scar):
    return ship.names().get(scar.system, scar.system)


def party(party_id):
    kept = parties.load(party_id)
    scars = [
        [ship.name, [[scar.name, scar.severity, _named(ship, scar)] for scar in ship.scars]]
        for ship in kept.party.ships
    ]
    fights = [_values(past, "title", "system", "result") for past in kept.fights]
    return {"name": kept.party.name, "scars": scars, "fights": fights}


def placed(party_id, system, rest="none"):
    """Each of a party's ships by name, as it would begin a fight after a rest."""
    battle = farway.parse(docked(parties.load(party_id).party.rested(rest), system).data).battle()
    return {ship.name: sheet(ship, system) for ship in battle.ships.values() if ship.side == DOCKED}


@contextmanager
def _opened(save):
    game = open_game(save)
    yield game


def seats_in_the_next_fight(party_id, scenario):
    """Who is seated when the GM opens that scenario with the party in it."""
    text = into(parties.load(party_id).party, scenario).data
    game = Timeline.start(farway.parse(text).battle(), seed=1, started=False)
    list(gather(game))
    return _seats(game)
