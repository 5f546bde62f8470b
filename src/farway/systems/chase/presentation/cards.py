"""A chase ship's card."""

from farway.engine import GM, Command, Edit, Seat
from farway.presentation.presenter import offer
from farway.presentation.screen import Blank, Card, Offer, Row, Tag, Value
from farway.systems.chase.presentation import words
from farway.systems.chase.presentation.odds import mean_total
from farway.systems.chase.rules.commands import CallForGoalRoll, Surrender, SwapComplement
from farway.systems.chase.rules.duties import SCREEN_COSTS, posts
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ENGINEERING, NOTICE, ChaseShip, Gun


def card(battle: Chase, ship: ChaseShip, seat: Seat, allowed: list[Command]) -> Card:
    """`allowed` are the commands that the seat may now give this ship."""
    offers = [found for command in allowed if (found := _own(ship, command))]
    if seat is GM and ship.in_play:
        offers += _gm(ship)
    return Card(
        ship.id,
        ship.side,
        ship.name,
        subtitle=" · ".join(filter(None, (ship.ship_class, ship.role.title()))),
        status=words.status(ship),
        gauges=tuple(_gauges(battle, ship)),
        tags=tuple(_tags(ship)),
        weapons=tuple(_weapon(n, gun) for n, gun in enumerate(ship.weapons)),
        crew=tuple(_crew(ship)),
        stats=tuple(_stats(ship)),
        offers=tuple(offers),
    )


def _weapon(place: int, gun: Gun) -> Row:
    values = [Value("Damage", gun.damage, path=("weapons", place, "damage"))]
    if gun.ammo is not None:
        most = max(gun.magazine or 0, gun.ammo)
        values.append(Value("Ammo", gun.ammo, most=most, path=("weapons", place, "ammo")))
    return Row(gun.name, ", ".join(band.title() for band in gun.range), tuple(values))


def _gauges(battle: Chase, ship: ChaseShip) -> list[Value]:
    found = [
        Value("Vitality", ship.vitality, most=max(ship.hull, ship.vitality), path=("vitality",))
    ]
    if ship.safety:
        most = max(ship.safety, ship.progress)
        found.append(Value("Toward Safety", ship.progress, most=most, path=("progress",)))
    for supply, left in ship.limits.running().items():
        most = max(1, left + battle.completed - ship.joined)
        found.append(Value(supply.title(), left, most=most, path=("limits", supply)))
    return found


def _stats(ship: ChaseShip) -> list[Value]:
    found = [
        Value("Name", ship.name, path=("name",)),
        Value("Drive", ship.drive, path=("drive",)),
        Value("Mean total", round(mean_total(ship), 1)),
        Value("Armor", ship.armor, path=("armor",)),
    ]
    if ship.lamed:
        found.insert(2, Value("Drive lost", ship.lamed, path=("lamed",)))
    if ship.patched:
        found.append(Value("Patched", ship.patched, path=("patched",)))
    if ship.role == "hunter":
        found.append(Value("Range", ship.range, path=("range",)))
    if ship.turns_back is not None:
        found.append(Value("Turns back at", ship.turns_back, path=("turns_back",)))
    if ship.safety:
        found.append(Value("Safety", ship.safety, path=("safety",)))
    if ship.lurking:
        found.append(Value("Stealth", ship.stealth, path=("stealth",)))
    return found


def _tags(ship: ChaseShip) -> list[Tag]:
    found = []
    if ship.lurking:
        found += [Tag(name.title(), "condition") for name in ("unseen", *ship.screen)]
    elif NOTICE in posts(ship).values():
        found += [Tag(name.title(), "condition") for name in ship.screen if name in SCREEN_COSTS]
    if ship.evasion():
        found.append(Tag(f"Evasion {ship.evasion()}", "condition"))
    return found


def _crew(ship: ChaseShip) -> list[Row]:
    return [
        Row(
            "Crew" if member.name == ship.name else member.name,
            member.station,
            tuple(Value(s, v, path=("crew", n, "skills", s)) for s, v in member.skills.items()),
        )
        for n, member in enumerate(ship.crew)
    ]


def _own(ship: ChaseShip, command: Command) -> Offer | None:
    if isinstance(command, Surrender):
        return offer("Give up the hunt" if ship.role == "hunter" else "Surrender", command)
    if isinstance(command, SwapComplement):
        first = "pilot" if ship.drive_skills()[1] == ENGINEERING else "engineer"
        return offer(f"Let the {first} make the complementary roll", command)
    return None


def _gm(ship: ChaseShip) -> list[Offer]:
    skills = tuple(dict.fromkeys(skill for member in ship.crew for skill in member.skills))
    blanks = (Blank("skill", "Skill", "Pilot", skills), Blank("modifier", "Added to the goal", 0))
    found = [offer("Call for a roll", CallForGoalRoll(ship=ship.id, skill="Pilot"), *blanks)]

    def edit(label: str, path: tuple[str, ...], value: int | None, blank: str = "") -> None:
        filled = [Blank("value", blank, value or 0)] if blank else []
        found.append(offer(label, Edit(ship=ship.id, path=path, value=value), *filled))

    if ship.lurking:
        edit("Reveal it at this range", ("lurking",), False)
    if ship.safety:
        edit("Take away its Safety", ("safety",), None)
    elif ship.racing:
        edit("Give it a Safety", ("safety",), ship.progress + 200, "Distance in VP")
    if ship.turns_back is not None:
        edit("Let it follow all the way", ("turns_back",), None)
    elif ship.role == "hunter":
        edit("Make it turn back early", ("turns_back",), 40, "VP from the quarry's Safety")
    for supply in ("fuel", "energy", "air"):
        if supply in ship.limits.running():
            edit(f"Lift its {supply} limit", ("limits", supply), None)
        else:
            edit(f"Make it short of {supply}", ("limits", supply), 10, "Turns left")
    return found
