"""A Fate ship's card."""

from collections.abc import Sequence

from msgspec.structs import replace

from farway.engine import NOBODY, Clock, Seat
from farway.engine.piece import CUE
from farway.presentation.log import STATUS_WORDS
from farway.presentation.presenter import offer, secrecy
from farway.presentation.screen import Blank, Card, Offer, Row, Tag, Value
from farway.presentation.words import in_a_list
from farway.systems.fate.presentation.compels import compel, own_compels
from farway.systems.fate.presentation.orders import grant_words, payload_words, price_words
from farway.systems.fate.presentation.phrase import named
from farway.systems.fate.presentation.pieces import host_id, hull, stealth
from farway.systems.fate.presentation.schematic import (
    Powers,
    in_its_state,
    markers,
    powers,
    systems,
)
from farway.systems.fate.presentation.words import (
    PURPOSES,
    character,
    damage_words,
    has_crew,
    kind_name,
    range_name,
    signed,
    system_name,
)
from farway.systems.fate.rules.attack import cannot_fire
from farway.systems.fate.rules.boarding import can_board
from farway.systems.fate.rules.gm import (
    AddAspect,
    CallForRoll,
    GiveInvoke,
    RemoveAspect,
    RevealAspect,
    SetPool,
)
from farway.systems.fate.rules.harm import box_worth
from farway.systems.fate.rules.points import side_pool
from farway.systems.fate.rules.squadrons import BOX
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import (
    ABSORBS,
    ENGINEERING,
    NOTICE,
    PILOT,
    SHOOT,
    STATIONS,
    Aspect,
    systems_aboard,
)
from farway.systems.fate.state.ship import FateShip, numbers_bonus


def card(battle: FateBattle, ship: FateShip, seat: Seat, offers: list[Offer]) -> Card:
    gm, edges, sides = seat is None, powers(battle, ship), [side.name for side in battle.sides]
    return Card(
        ship.id,
        ship.side,
        ship.name,
        " · ".join(filter(None, (ship.ship_class, "VIP" if ship.vip else ""))),
        STATUS_WORDS[ship.status],
        boxes=tuple(
            Value(
                str(BOX if ship.squadron else box_worth(battle, box)), marked, path=("stress", box)
            )
            for box, marked in enumerate(ship.stress)
        ),
        gauges=(*_craft(ship), *_points(side_pool(battle, ship.side), ship, seat)),
        tags=(
            *_conditions(battle, ship, seat),
            *tags(ship.aspects, ship, sides, seat, battle.clocks),
        ),
        weapons=tuple(_weapon(edges, ship, index) for index in range(len(ship.weapons))),
        crew=tuple(_crew(edges, ship, crew) for crew in range(len(ship.crew))),
        stats=(
            Value("Name", ship.name, path=("name",)),
            Value("Size", ship.size, signed(ship.size), path=("size",)),
            Value("Armor", ship.armor, path=("armor",)),
            Value("Sensors", ship.sensors, path=("sensors",)),
            *[Value("Defense", ship.defense, signed(ship.defense), path=("defense",))] * ship.fixed,
            *[
                Value(f"Ship’s {skill}", rating, signed(rating), path=("ship_skills", skill))
                for skill, rating in ship.ship_skills.items()
            ],
            Value("Open consequences", ", ".join(ship.free_slots()) or "none"),
        ),
        offers=(*offers, *(_gm_offers(battle, ship) if gm else ())),
        hull=hull(ship),
        systems=systems(ship, edges),
        markers=markers(battle, ship, seat) if ship.in_play else (),
        host=host_id(battle, ship),
    )


def _craft(ship: FateShip) -> list[Value]:
    left = Value("Craft", ship.craft, most=ship.squadron, path=("craft",))
    return [left] if ship.squadron else []


def _points(pool: int | None, ship: FateShip, seat: Seat) -> tuple[Value, ...]:
    found = []
    # Another side's pool is secret, so a 0 would say that it has none to spend.
    unpooled = pool is None and seat in (None, ship.side)
    if not has_crew(ship) and (unpooled or ship.crew[0].fate):
        found.append(Value("Fate points", ship.crew[0].fate, path=("crew", 0, "fate")))
    if ship.fate is not None:
        found.append(Value("Ship’s fate points", ship.fate, path=("fate",)))
    if pool is not None and not ship.part_of:
        found.append(Value("Side’s fate points", pool))
    return tuple(found)


def tags(
    aspects: Sequence[Aspect],
    ship: FateShip | None,
    sides: list[str],
    seat: Seat,
    clocks: Sequence[Clock] = (),
) -> list[Tag]:
    """A ship's aspects or, with none, the scene's."""
    own = ship if ship and ship.side == seat and ship.in_play and ship.crewed else None
    return [
        Tag(
            aspect.name,
            "consequence" if aspect.kind in ABSORBS else "secret" if aspect.secret else aspect.kind,
            "; ".join(
                filter(None, (_note(ship, aspect), _trouble(aspect) * (seat is None or bool(own))))
            ),
            aspect.free,
            ("aspects", index, "name") if ship else (),
            tuple(
                _aspect_offers(sides, ship, aspect, clocks)
                if seat is None
                else own_compels(own, aspect)
                if own
                else ()
            ),
        )
        for index, aspect in enumerate(aspects)
    ]


def _trouble(aspect: Aspect) -> str:
    return aspect.trouble and f"trouble: {aspect.trouble}"


def _note(ship: FateShip | None, aspect: Aspect) -> str:
    if ship and aspect.system:
        effect = (
            "holding, for now" if aspect.mended else damage_words(ship, aspect.system, aspect.which)
        )
        return f"{aspect.kind}, {system_name(ship, aspect.system, aspect.which)}: {effect}"
    if aspect.kind in ABSORBS:
        return aspect.kind
    whose = character(ship, aspect.crew) if ship and aspect.crew is not None else ""
    fits = aspect.fits and "fits " + ", ".join(PURPOSES[one] for one in aspect.fits)
    return "; ".join(filter(None, ("secret" * aspect.secret, whose, fits or "")))


def boarding(battle: FateBattle, ship: FateShip) -> str:
    """When a grapple will end in a boarding, if it will (F13)."""
    holder = battle.ships.get(ship.grapple.holder) if ship.grapple else None
    if not ship.grapple or not holder or battle.sides[holder.side].goal.kind != "board":
        return ""
    if ship.boarders or not can_board(holder, ship):
        return ""
    due = ship.grapple.since + battle.numbers.exchanges_to_board
    return f"boarded when {'this exchange' if due <= battle.exchange else f'exchange {due}'} ends"


def _conditions(battle: FateBattle, ship: FateShip, seat: Seat) -> list[Tag]:
    holder = named(battle, ship.grapple.holder, seat).text if ship.grapple else ""
    hiding, _ = stealth(battle, ship, seat)
    party, needed = ship.boarders, battle.numbers.victories_to_board
    conditions = [
        (ship.grapple, ": ".join(filter(None, (f"Grappled by {holder}", boarding(battle, ship))))),
        (ship.silent and seat is not None, "Running silent"),
        (hiding and seat is None, hiding.capitalize()),
        (ship.adrift, "Adrift"),
        (ship.fixed, f"Part of {ship.part_of}" if ship.part_of else "Fixed"),
        (ship.vital, f"Vital: {ship.part_of} is taken out with it"),
        (ship.hit_from, f"Can be hit only from {range_name(ship.hit_from)}"),
        (ship.grants, f"Grants {in_a_list([grant_words(grant) for grant in ship.grants])}"),
        (ship.craft > 1, f"Numbers: {signed(numbers_bonus(ship.craft))} to attacks and Weapon"),
        (party, f"Boarders {party.won}, crew {party.lost}: first to {needed}" if party else ""),
    ]
    if ship.is_aboard:
        held = {None: "", CUE: ", until its cue"}.get(
            ship.arrives, f", until exchange {ship.arrives}"
        )
        return [Tag(f"Aboard {ship.aboard}{held}", "condition")]
    fighting = ship.in_play
    return [Tag(name, "condition") for holds, name in conditions if holds and fighting]


def _weapon(edges: Powers, ship: FateShip, index: int) -> Row:
    weapon, path = ship.weapons[index], ("weapons", index)
    values = [Value("Weapon", weapon.rating, path=(*path, "rating"))]
    if weapon.ammo is not None:
        most = max(weapon.magazine or 0, weapon.ammo)
        values.append(Value("Ammo", weapon.ammo, most=most, path=(*path, "ammo")))
    spent = bool(cannot_fire(ship, index))
    note = ". ".join(
        filter(None, (kind_name(weapon.kind), payload_words(weapon), price_words(ship, weapon)))
    )
    row = Row(weapon.name, note, tuple(values), spent, weapon.kind)
    return in_its_state(row, ship, edges, "weapon", index)


def _crew(edges: Powers, ship: FateShip, crew: int) -> Row:
    one, path = ship.crew[crew], ("crew", crew)
    values = [
        Value(skill, rating, signed(rating), path=(*path, "skills", skill))
        for skill, rating in one.skills.items()
    ]
    if has_crew(ship):
        values.insert(0, Value("Fate", one.fate, path=(*path, "fate")))
    name = one.name if has_crew(ship) else "Skills"
    icon = (one.station if one.station in STATIONS else "crew") if has_crew(ship) else ""
    row = Row(name, _about(ship, crew), tuple(values), crew in ship.activity.acted, icon)
    return in_its_state(row, ship, edges, "crew", crew)


def _about(ship: FateShip, crew: int) -> str:
    stunts = [stunt.name for stunt in ship.stunts_of(crew)]
    return " · ".join(filter(None, (ship.crew[crew].station, *stunts)))


def _aspect_offers(
    sides: list[str], ship: FateShip | None, aspect: Aspect, clocks: Sequence[Clock]
) -> list[Offer]:
    owner, found = ship.id if ship else NOBODY, []
    if aspect.secret:
        found.append(offer("Reveal it", RevealAspect(ship=owner, name=aspect.name)))
    if ship and ship.in_play and aspect.kind != "boost":
        found.append(compel(ship, aspect, clocks))
    found += [
        offer(f"Free invoke for {side}", GiveInvoke(ship=owner, name=aspect.name, side=index))
        for index, side in enumerate(sides)
    ]
    return [*found, offer("Remove", RemoveAspect(ship=owner, name=aspect.name))]


def _gm_offers(battle: FateBattle, ship: FateShip) -> list[Offer]:
    name = Blank("name", "Aspect")
    found = [
        offer("Add an aspect", AddAspect(ship=ship.id, name=""), name, secrecy("Its own side"))
    ]
    systems = tuple(systems_aboard(ship.weapons, ship.crew))
    hit = Blank("system", "What it damages, if anything", "", systems)
    found += [
        offer(f"Add a {slot} consequence", AddAspect(ship=ship.id, name="", kind=slot), name, hit)
        for slot in dict.fromkeys(ship.free_slots())
    ]
    points = Blank("points", "Points", side_pool(battle, ship.side) or 0)
    found.append(offer("Set the side’s fate points", SetPool(side=ship.side, points=0), points))
    for crew, one in enumerate(ship.crew) if ship.in_play else ():
        skills = tuple(dict.fromkeys((*one.skills, PILOT, SHOOT, NOTICE, ENGINEERING)))
        found.append(
            offer(
                f"Call on {character(ship, crew)} for a roll",
                CallForRoll(ship=ship.id, crew=crew, skill=skills[0]),
                Blank("skill", "Skill", skills[0], skills),
                Blank("difficulty", "Difficulty", battle.numbers.difficulty),
            )
        )
    for aspect in battle.aspects if ship.in_play else ():
        found.append(
            replace(compel(ship, aspect, battle.clocks), label=f"Compel with “{aspect.name}”")
        )
    return found
