"""Two encounters that differ only in what a side cannot know send it the very same bytes."""

from functools import partial
from random import Random
from unittest.mock import Mock, patch

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from farway.api.pictures import shrunk
from farway.captains import Intent
from farway.presentation.after.markdown import markdown
from farway.presentation.after.page import page as as_html
from farway.saves import history, pictures
from farway.table.play import autoplay, dice
from tests.after.fights import frames_of
from tests.table.pictured import png
from tests.table.sitting import Sitting

seeds = st.integers(0, 2**32)
quickly = settings(
    derandomize=True,
    max_examples=8,
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SEATED = ("player", "watcher")
LASER = {"name": "Laser", "kind": "beam", "rating": 1}


@pytest.fixture(autouse=True)
def scripted_captains(monkeypatch):
    """A ship in sight acts alike in both encounters. A ghost does as it likes, out of sight."""

    def captain(view, decision, rng):
        piece, allowed = view.battle.piece(decision.piece), range(len(decision.choices))
        if getattr(piece, "twin", None) and decision.topic == "burn":
            # Each contact flies its own course, whichever of them is the decoy.
            return Intent((0.2 * (piece.lot % 3), 0.1), "Two can play.")
        acts = [choice.act for choice in decision.choices]
        if piece.name == "Trickster" and "pass" in acts:
            ploys = ("power_screens", "pass") if piece.twin else ("drone", "pass")
            return Intent(next(acts.index(one) for one in ploys if one in acts), "Which is which?")
        if decision.topic == "burn":
            ghost = piece.name.startswith("Ghost")
            return Intent((rng.uniform(-0.3, 0.3) if ghost else 0.1, 0.0), "Steady.")
        if not piece.name.startswith("Ghost"):
            return Intent(0, "As ever.")
        quiet = [
            index
            for index, choice in zip(allowed, decision.choices, strict=True)
            if not choice.target and choice.act not in ("move", "all_pass", "drone")
        ]
        return Intent(rng.choice(quiet or allowed), "A secret.")

    monkeypatch.setattr(autoplay, "captain_for", lambda system, control: captain)


def shuffled(rng, ships, ghosts):
    """The ships in their order, with the ghosts anywhere among them."""
    for ghost in ghosts:
        ships.insert(rng.randint(0, len(ships)), ghost)
    return ships


def hands(rng):
    return {"skills": {skill: rng.randint(0, 5) for skill in ("Pilot", "Notice", "Engineering")}}


def picture(rng):
    return {"picture": pictures.keep(shrunk(png(rng.randrange(2**24), (8, 8))))}


def ghosts(rng, **place):
    return [
        {
            "name": f"Ghost {rng.random()}",
            **rng.choice(
                [
                    hands(rng),
                    {"crew": [{"name": n, **hands(rng), **picture(rng)} for n in ("Al", "Bo")]},
                ]
            ),
            "damage": [{"name": "Scar", "system": rng.choice(["drive", "sensors"])}],
            **picture(rng),
            "marines": rng.randint(0, 2),
            "fate": rng.randint(0, 2),
            "aspects": ["Unseen"],
            **{key: rng.choice(values) for key, values in place.items()},
        }
        for _ in range(rng.randint(1, 3))
    ]


def zones(rng, phased):
    fighter = {"skills": {"Pilot": 2, "Shoot": 2, "Notice": 2}, "weapons": [LASER], "stress": 6}
    ours = [
        {**fighter, "name": name, "zone": 2, "sensors": 1, "fate": 2, "aspects": ["Bold"]}
        for name in ("Kite", "Lark")
    ]
    theirs = shuffled(rng, [{**fighter, "name": "Crow", "zone": 3}], ghosts(rng, zone=[7, 8]))
    return {"system": "zones", "options": {"phased": phased}, "sides": pooled(rng, ours, theirs)}


def vectors(rng, phased):
    fighter = {"skills": {"Pilot": 2, "Shoot": 2}, "weapons": [LASER], "stress": 6, "thrust": 0.3}
    ours = [
        {**fighter, "name": name, "position": [x, 0], "fate": 2, "aspects": ["Bold"]}
        for x, name in enumerate(("Kite", "Lark"))
    ]
    hidden = ghosts(rng, position=[[0, -40], [45, 5]], signature=[-3, -4])
    theirs = shuffled(rng, [{**fighter, "name": "Crow", "position": [0, 8]}], hidden)
    return {"system": "vectors", "options": {"phased": phased}, "sides": pooled(rng, ours, theirs)}


def decoys(rng, phased):
    """Nothing differs but the toss that settles which contact is the decoy."""
    ours = [{"name": "Kite", "position": [0, 0], "skills": {"Notice": -4}, "thrust": 0.3}]
    theirs = [{"name": "Trickster", "position": [0, 18], "drones": {"decoy": 1}}]
    theirs[0] |= picture(Random(0))
    return {"system": "vectors", "options": {"phased": phased}, "sides": sides(ours, theirs)}


def blips(rng, phased):
    """Contacts too far off to name, whose pictures may be one and the same."""
    ours = [{"name": "Kite", "position": [0, 0], "skills": {"Notice": -4}, "thrust": 0.3}]
    shared = picture(rng)
    theirs = [
        {"name": f"Far {x}", "position": [x, 45], "signature": 9, "thrust": 0.3}
        | {"crew": [{"name": "Al", **picture(rng)}], **rng.choice([shared, shared, picture(rng)])}
        for x in range(2)
    ]
    options = {"phased": phased, "numbers": {"very_long": 90}}  # So that nobody breaks off.
    return {"system": "vectors", "options": options, "sides": sides(ours, theirs)}


def chase(rng, _):
    """The hunter's clock, and the hazards to come."""
    crew = {"skills": {"Pilot": 12, "Notice": 12, "Shoot": 10}, "drive": 15}
    hunter = {**crew, "name": "Crow", "start": 40, "limits": {"fuel": rng.randint(30, 60)}}
    fight = sides([{**crew, "name": "Kite", "safety": 900}], [hunter])
    fight[0]["role"], fight[1]["role"] = "quarry", "hunter"
    hazards = [{"name": "Ice", "turn": rng.randint(50, 90), "evasion": 3, "damage": 2}]
    return {"system": "chase", "hazards": hazards, "sides": fight}


def with_a_story(build):
    """The other side's reserves, briefing, secret aspects and secret clocks, and the GM's notes."""

    def told(rng, phased):
        fight, word = build(Random(0), phased), lambda: f"Secret {rng.random()}"
        ours, theirs = fight["sides"]
        crow = next(ship for ship in theirs["ships"] if ship["name"] == "Crow")
        spares = [
            {**crow, "name": word(), "arrives": rng.choice(["cue", 60]), **picture(rng)}
            for _ in range(rng.randint(2, 4))
        ]
        lurkers = {**theirs, "name": word(), "ships": [spares.pop()]}
        theirs |= {"briefing": word(), "ships": shuffled(rng, [crow], spares)}
        ours["ships"][0]["notes"] = crow["notes"] = word()
        ours["ships"][0] |= picture(Random(0))
        clocks = [
            {"name": word(), "boxes": rng.randint(30, 40), "ship": ship, "secret": True}
            for ship in rng.sample(["", "", "Crow", "Crow"], rng.randint(1, 4))
        ]
        clocks.append({"name": word(), "ship": spares[0]["name"]})
        if fight["system"] != "chase":
            crow["aspects"] = shuffled(rng, ["Plain"], [{"name": word(), "secret": True}])
            fight["aspects"] = [{"name": word(), "secret": True}] * rng.randint(0, 1)
            fight["places"] = [{"name": "Buoy", "notes": word(), **_spot(crow)}]
        return fight | {"notes": word(), "clocks": clocks, "sides": [ours, theirs, lurkers]}

    told.__name__ = f"{build.__name__}_with_a_story"
    return told


def _spot(ship):
    return {key: ship[key] for key in ("zone", "position") if key in ship}


BRIEF = [blips, *map(with_a_story, (zones, vectors, chase))]


def sides(ours, theirs):
    return [
        {"name": "Blue", "control": "players", "ships": ours},
        {"name": "Red", "control": "rookie", "ships": theirs},
    ]


def pooled(rng, ours, theirs):
    """The pool is too deep to run dry, which would show in what Red can do."""
    blue, red = sides(ours, theirs)
    return [blue, red | {"fate": rng.randint(50, 99)}]


def ghost_in_sight(table):
    ships = table.game.encounter.battle.ships.values()
    return any(ship.name.startswith("Ghost") and ship.id_for(0) for ship in ships)


def pry(table, player, rng):
    """Everything that a curious player can try, and the GM's ways back."""
    number = rng.randint(0, 9)
    match rng.randrange(14):
        case 0:
            player.send("Choose", ask=f"0:2.{number}", value=0)
        case 1:
            player.send("Look", peek={"observer": 1, "target": number})
        case 2:
            player.send("Give", command={"type": "Concede", "ship": number + 3})
        case 3:
            player.send("Older", before=rng.randint(0, 999))
        case 4:
            player.send("Reopen")
        case 5:
            player.send("TakeBack")
        case 8:
            player.send("Look", peek={"ask": f"0:1.{number}", "values": [0.1, 0], "target": number})
        case 6 if any(
            note.by == "person" for note in table.game.notes[: table.game.state.cursor + 1]
        ):
            table.gm.send("Undo")
        case 7:
            table.watcher()


def whisper(table, rng):
    """What is said to the other side, and how much of it."""
    ships = [None, *table.game.encounter.battle.roster()]
    while rng.random() < 0.3:
        assert not table.gm.send("Say", text=f"Psst {rng.random()}", ship=rng.choice(ships), to=1)


def heard(build, secret, public):
    """After each move, all that the side's pages have been sent."""
    rng = Random(public)
    with patch.object(dice, "generator", partial(tossing, secret)):
        return list(_heard(build, secret, public, rng))


def tossing(secret, seed, exchange, name, drawn, fairly=dice.generator):
    if "|decoy|" in name:
        return Mock(random=lambda: secret % 2 * 0.9)
    return fairly(seed, exchange, name, drawn)


def secret_is_out(table):
    """Once a ship has gone, hidden ones can rightly decide who has broken off or won."""
    ships = table.game.encounter.battle.ships.values()
    revealed = any(
        one.name.startswith("Secret") and not one.secret
        for holder in (table.game.encounter.battle, *ships)
        for one in getattr(holder, "aspects", ())
    )
    revealed |= any((ship.name_for(0) or "").startswith("Far") for ship in ships)
    return revealed or ghost_in_sight(table) or any(ship.status != "fighting" for ship in ships)


def afterwards(table):
    """The side's replay and reports."""
    with history.opened(table.game.id) as past:
        return frames_of(past, 0), markdown(story := past.story(0)), as_html(story)


def _heard(build, secret, public, rng):
    table = Sitting({"title": "Fog", **build(Random(secret), rng.random() < 0.5)}, public)
    players = [table.player(ship["label"]) for ship in table.guest().lobby["places"][:2]]
    table.watcher()
    whispers = Random(secret)
    for move in range(40 if build not in BRIEF else 13):
        if secret_is_out(table):
            return
        heard = [list(page.received) for page in table.pages if page.visitor.badge.role in SEATED]
        yield [*heard, afterwards(table)] if move == 12 else heard
        whisper(table, whispers)
        if move % 4 == 0:
            players[0].send("Say", text="Anyone there?", to=move % 8 and None)
        player = next(player for player in players if player.prompts)
        player.play(rng if rng.random() < 0.6 else None)
        if not secret_is_out(table):
            pry(table, player, rng)


@pytest.mark.parametrize("build", [zones, vectors, decoys, chase, *BRIEF])
def test_F14_a_seat_is_sent_the_same_bytes_whatever_is_hidden_from_it(build):
    moves, short = [], "chase" in build.__name__

    @given(seeds, seeds)
    @settings(quickly, max_examples=8 if build not in BRIEF else 4 if short else 2)
    def compare(one, public):
        for first, second in zip(
            heard(build, one, public), heard(build, one + 1, public), strict=False
        ):
            for page, twin in zip(first, second, strict=True):
                assert page == twin
            moves.append(public)

    compare()
    assert len(moves) > (12 if build in BRIEF else 60)
