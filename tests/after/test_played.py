"""Fights, parties, scenarios and ships that were played under format 3 must open whole."""

import json
import shutil

import pytest

import farway
from farway.saves import parties
from tests.after import facts
from tests.after.test_old_saves import KEPT, finish, log, open_game, redo_all, unpacked

PLAYED = KEPT / "format3-played"


def each(kind):
    found = sorted((PLAYED / kind).glob("*.json.xz"))
    return pytest.mark.parametrize("name", [file.name.partition(".")[0] for file in found])


def kept(kind, name):
    return unpacked(PLAYED / kind / name)


def shown(kind, name):
    return json.loads(kept(kind, f"{name}.json.xz"))


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def with_pictures(home):
    shutil.copytree(PLAYED / "pictures", home / "pictures", dirs_exist_ok=True)


def install_fight(name, home):
    save = shown("fights", name)["id"]
    put(home / "encounters" / f"{save}.sqlite", kept("fights", f"{name}.sqlite.xz"))
    return save


def install_party(name, home):
    party = shown("parties", name)["id"]
    put(home / "parties" / f"{party}.party", kept("parties", f"{name}.party.xz"))
    return party


def check_placed(party, recorded):
    """A ship is compared only in the systems that it had a sheet for."""
    for rest, systems in recorded.items():
        for system, ships in systems.items():
            now = facts.as_json(facts.placed(party, system, rest))
            assert {name: now.get(name) for name in ships} == ships, (rest, system)


def check_fight(save, old):
    assert facts.as_json(facts.fight(save)) == old["fight"]
    if "after_the_exchange" in old:
        assert facts.after_the_exchange(save) == old["after_the_exchange"]
    if "placed" in old:
        check_placed(parties.keep(save, 0), old["placed"])


def test_the_played_files_are_found():
    kinds = ("fights", "parties", "scenarios", "ships")
    assert [len(list((PLAYED / kind).glob("*.json.xz"))) for kind in kinds] == [25, 7, 9, 3]


@each("fights")
def test_a_save_opens_whole_and_plays_to_the_end(name, home):
    with_pictures(home)
    old, save = shown("fights", name), install_fight(name, home)
    check_fight(save, old)
    game = open_game(save)
    game.change(started=True)
    redo_all(game)
    finish(game)
    lines, redoable = old["fight"]["logs"][-1]
    assert log(game, None)[0][: len(lines + redoable)] == lines + redoable
    assert farway.Game.open(save).outcome


@each("fights")
def test_an_export_opens_whole_with_its_pictures_and_no_seats(name):
    old = shown("fights", name)
    old["fight"]["seats"] = []
    check_fight(farway.restore(PLAYED / "fights" / f"{name}.farway"), old)


@each("parties")
@pytest.mark.parametrize("exported", [False, True], ids=["home", "exported"])
def test_a_party_opens_whole(name, exported, home):
    if exported:
        party = parties.restore(kept("parties", f"{name}.exported.xz"), name)
    else:
        with_pictures(home)
        party = install_party(name, home)
    old = shown("parties", name)
    assert facts.party(party) == old["party"]
    check_placed(party, old["placed"])


def test_a_partys_players_have_their_seats_in_its_next_fight(home):
    party = install_party("zones-chase-vectors", home)
    install_fight("party-zones-chase-vectors", home)
    duel = next(path for path in farway.examples() if path.stem == "duel")
    seats = facts.seats_in_the_next_fight(party, duel.read_bytes())
    assert seats == shown("parties", "zones-chase-vectors")["seats_in_the_next_fight"]


@each("scenarios")
def test_a_scenario_with_a_party_key_gives_its_ships_and_the_whole_party(name, home):
    with_pictures(home)
    old, scenario = shown("scenarios", name), farway.parse(kept("scenarios", f"{name}.yaml.xz"))
    assert facts.as_json(facts.ships(scenario.battle())) == old["ships"]
    check_placed(parties.keep(farway.Game(scenario, seed=1).save(), 0), old["placed"])


@each("ships")
def test_a_gms_own_ship_is_as_it_was_kept(name, home):
    old = shown("ships", name)
    put(home / old["path"], kept("ships", f"{name}.yaml"))
    for use in old["uses"]:
        battle = farway.parse(json.dumps(use["scenario"]).encode()).battle()
        assert facts.as_json(facts.sheet(battle.ships[1], battle.system)) == use["sheet"]
