"""G10: random ships go through random chains, and only what the fight or the GM changed changes.

A `Voyage` keeps its own ledger of every value that it has seen, by block, owner and field. A value
goes in when it is first seen or when a step changes it, and must be found again ever after.
"""

from itertools import count
from random import Random

import pytest
from msgspec.structs import asdict, replace

import farway
from farway.scenario import library
from farway.scenario.editor.changes import Launch, changed
from farway.scenario.editor.draft import Draft
from farway.scenario.library.saving import keep
from farway.scenario.plain import written
from farway.scenario.rewrite import Remove, Set
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import into, party_of
from farway.systems.fate.switch import switch

SYSTEMS = ("zones", "vectors", "chase")
SPOTS = {"zones": {"zone": 2}, "vectors": {"position": [0, 0]}, "chase": {}}
OURS = ("sides", 1, "ships", 0)
NUMBERS = {
    "fate": ("size", "sensors", "armor", "marines", "stress", "consequences"),
    "vectors": ("thrust", "delta_v", "tank", "signature", "decoys", "sensor_drones"),
    "chase": ("drive", "hull", "armor", "screen", "stealth", "complement"),
}
CLEARS = {"none": (), "underway": ("mild",), "port": ("mild", "moderate")}


def scenario(system, ship):
    foe = {"name": "Foe", "hull": "Cutter"} | SPOTS[system]
    sides = [{"name": "Them", "ships": [foe]}, {"name": "Us", "ships": [ship | SPOTS[system]]}]
    return written({"system": system, "sides": sides})


def random_ship(rng, system):
    def skills():
        low, high = (6, 18) if system == "chase" else (0, 4)
        return {name: rng.randint(low, high) for name in rng.sample(["Pilot", "Shoot", "Lore"], 2)}

    crew = [{"name": name, "skills": skills()} for name in ("Ana", "Bo", "Cy")[: rng.randint(0, 3)]]
    ship = {"name": "Wren"} | ({"crew": crew} if crew else {"skills": skills()})
    if rng.random() < 0.4:
        return ship | {"hull": rng.choice(library.built_in()).name, "class": "Odd"}
    if system == "chase":
        guns = [{"name": "Lance", "damage": 7}, {"name": "Rack", "ammo": 5, "range": ["optimal"]}]
        return ship | {"drive": rng.randint(12, 20), "weapons": guns, "screen": ["sand", "chaff"]}
    reach = [1, 3] if system == "zones" else ["close", "long"]
    ship |= {"size": rng.randint(-1, 2), "consequences": ["mild", "moderate", "severe"]}
    ship["weapons"] = [
        {"name": "Hook", "kind": "tractor"},
        {"name": "Lance", "kind": "spinal", "rating": 4},
        {"name": "Rack", "kind": "missile", "ammo": 5, "range": reach},
    ]
    ship["stunts"] = [{"name": "Bore", "skill": "Shoot", "action": "attack", "weapon": "lance"}]
    for person in crew:
        person["aspects"] = [{"name": f"Like {person['name']}", "secret": rng.random() < 0.5}]
        person["stunts"] = [{"name": "Knack", "weapon": "Rack", "range": reach[0]}]
        person["refresh"] = rng.randint(1, 4)
    return ship | ({"signature": -2, "drones": {"decoy": 2}} if system == "vectors" else {})


class Voyage:
    def __init__(self, seed):
        self.rng, self.numbers = Random(seed), count(1)
        self.ledger, self.tokens, self.scars, self.seen = {}, {}, {}, set()
        self.name, system = "Wren", self.rng.choice(SYSTEMS)
        self.fight(scenario(system, random_ship(self.rng, system)))

    def token(self, name):
        """What the ledger calls a character or a weapon: the name that it first had."""
        return self.tokens.get(name, name)

    def facts(self, ship, system):
        block = "chase" if system == "chase" else "fate"
        found = {("any", "ship", "class"): ship.ship_class}
        for name in {block, system} & NUMBERS.keys():
            found |= {(name, "ship", key): getattr(ship, key) for key in NUMBERS[name]}
        for item in (*ship.crew, *ship.weapons):
            named = item in ship.weapons or ship.characters()
            owner = self.token(item.name) if named else "nameless"
            for key, value in asdict(item).items():
                if key == "stunts":
                    found[system, owner, key] = self.stunts(value)
                elif key not in ("name", "id"):
                    found[system if key == "range" else block, owner, key] = value
        if block == "fate":
            found[system, "ship", "stunts"] = self.stunts(ship.stunts)
            for aspect in ship.aspects:
                owner = "ship" if aspect.crew is None else self.token(ship.crew[aspect.crew].name)
                found[block, owner, aspect.name] = aspect.secret, aspect.fits
        return found

    def stunts(self, stunts):
        return [replace(stunt, weapon=self.token(stunt.weapon)) for stunt in stunts]

    def placed(self, party, system, absent=()):
        """In place of a ship whose numbers are not its own."""
        stand_in = {"name": "Other", "hull": self.rng.choice(["Fighter", "Frigate"])}
        return into(party, scenario(system, stand_in).encode(), side=1, absent=absent).data.decode()

    def check(self):
        [record] = self.party.ships
        assert record.name == self.name
        names = record.names()
        scars = {s.name: (s.severity, self.token(names.get(s.system, ""))) for s in record.scars}
        assert scars == self.scars
        whole = replace(self.party, ships=(replace(record, scars=()),))
        for system in sorted(self.seen):
            ship = farway.parse(self.placed(whole, system).encode()).battle().ships[2]
            found = self.facts(ship, system)
            blocks = {key[0] for key in found}
            known = {key: value for key, value in self.ledger.items() if key[0] in blocks}
            assert {key: found.get(key, "gone") for key in known} == known, system
            if record.serves_in(system) and system == record.system:
                self.ledger |= found

    def alter(self, block, owner, key, value):
        self.ledger[block, owner, key] = value

    def renamed(self, old):
        new = f"Name {next(self.numbers)}"
        self.tokens[new] = self.token(old)
        return new

    def fight(self, text, deeds=0):
        game = farway.Game(farway.parse(text.encode()))
        first = self.battle(game)
        for _ in range(deeds):
            self.rng.choice([self.rename, self.rename, self.refit, self.spend, self.wound])(game)
        self.party = party_of(first, self.battle(game), 1)
        self.seen.add(first.system)
        return first, self.battle(game)

    def battle(self, game):
        return game._timeline.encounter.battle

    def ship(self, game):
        return self.battle(game).ships[2]

    def rename(self, game):
        ship = self.ship(game)
        named = [("crew", item) for item in ship.characters()]
        key, item = self.rng.choice([*named, *(("weapons", w) for w in ship.weapons), ("", ship)])
        path = (key, item.name, "name") if key else "name"
        game.gm.edit(ship.name, path=path, value=self.renamed(item.name))
        self.name = self.ship(game).name

    def refit(self, game):
        """One sheet edit renames someone and changes a skill at once, and adds armor."""
        ship, sheet = self.ship(game), game.gm.sheet(self.name)
        block = "chase" if self.battle(game).system == "chase" else "fate"
        keys = {"armor": ship.armor + 1}
        if crew := sheet.get("crew"):
            person = self.rng.choice(crew)
            owner, old = self.token(person["name"]), person["name"]
            person |= {"name": self.renamed(old), "skills": person.get("skills", {}) | {"Wit": 9}}
            if block == "fate":
                hurt = [scar for scar in sheet.get("damage", ()) if scar.get("system") == old]
                for scar in hurt:
                    scar["system"] = person["name"]
                keys["damage"] = sheet.get("damage")
            keys["crew"] = crew
            self.ledger.pop((block, owner, "skills"), None)
        game.gm.refit(self.name, keys)
        self.alter(block, "ship", "armor", ship.armor + 1)

    def spend(self, game):
        for weapon in self.ship(game).weapons:
            if weapon.ammo and self.token(weapon.name) == "Rack":
                game.gm.edit(self.name, path=("weapons", weapon.name, "ammo"), value=0)
                self.refill(lambda key, _: key[1:] == ("Rack", "ammo") and (0,))
        if self.battle(game).system == "vectors":
            for key in ("delta_v", "decoys"):
                if getattr(self.ship(game), key):
                    game.gm.edit(self.name, path=key, value=0)
                    self.alter("vectors", "ship", key, 0)

    def wound(self, game):
        ship = self.ship(game)
        if self.battle(game).system != "chase" and (slots := ship.free_slots()):
            part = self.rng.choice([*ship.characters(), *ship.weapons]).name
            name = f"Scar {next(self.numbers)}"
            game.gm.add_aspect(self.name, name=name, kind=slots[0], system=part)
            self.scars[name] = slots[0], self.token(part)

    def refill(self, new):
        """`new` gives, for a key of the ledger and its owner's values, a 1-tuple or nothing."""
        for key in list(self.ledger):
            owner = {k[2]: value for k, value in self.ledger.items() if k[:2] == key[:2]}
            if value := new(key, owner):
                self.ledger[key] = value[0]

    def restock(self):
        fulls = {"ammo": "magazine", "delta_v": "tank"}
        self.refill(lambda key, owner: key[2] in fulls and (owner.get(fulls[key[2]]),))
        self.ledger.pop(("vectors", "ship", "decoys"), None)

    # The steps of a chain.

    def go_and_fight(self):
        [record] = self.party.ships
        absent = [(record.id, person.id) for person in record.crew[1:] if self.rng.random() < 0.3]
        self.fight(self.placed(self.party, self.rng.choice(SYSTEMS), absent), deeds=3)

    def fight_again(self):
        first, last = self.fight(self.placed(self.party, self.rng.choice(SYSTEMS)), deeds=1)
        self.fight(sequel(first, last).data.decode())

    def rest(self):
        rest = self.rng.choice(list(CLEARS))
        self.party = self.party.rested(rest)
        self.scars = {name: s for name, s in self.scars.items() if s[0] not in CLEARS[rest]}
        if rest != "none":
            self.refill(lambda key, own: key[2] == "fate" and (max(own["fate"], own["refresh"]),))
        if rest == "port":
            self.restock()

    def edit_in_the_editor(self):
        text = self.placed(self.party, system := self.rng.choice(SYSTEMS))
        for key in ("crew", "weapons"):
            if items := Draft(text).value((*OURS, key)):
                place = self.rng.randrange(len(items))
                new = self.renamed(items[place].name)
                text = changed(Draft(text), Set((*OURS, key, place, "name"), new))
        if system != "chase":
            text = switch(text.encode(), "zones" if system == "vectors" else "vectors")[0].decode()
        self.fight(text)

    def go_through_the_library(self):
        system = self.rng.choice(SYSTEMS)
        text = changed(Draft(self.placed(self.party, system)), Set((*OURS, "name"), "Kept"))
        keep(Draft(text).value(OURS), system)
        text = scenario(self.rng.choice(SYSTEMS), {"name": "Other", "hull": "Cutter"})
        for change in (Remove(OURS), Launch(1, "Kept"), Set((*OURS, "name"), self.name)):
            text = changed(Draft(text), change)
        self.scars = {}
        self.restock()
        self.fight(text)


def voyage(seed, steps):
    made = Voyage(seed)
    made.check()
    chain = [made.go_and_fight] * 3 + [made.fight_again, made.rest, made.edit_in_the_editor]
    for _ in range(steps):
        made.rng.choice([*chain, made.go_through_the_library])()
        made.check()


@pytest.mark.parametrize("seed", range(12))
def test_G10_nothing_changes_that_the_fight_or_the_gm_did_not_change(seed):
    voyage(seed, 7)
