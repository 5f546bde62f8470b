from random import Random

import pytest

import farway
from farway.engine import Refused, begin, command
from farway.scenario.editor import stage
from farway.scenario.editor.changes import Append, Launch, Move, Transfer
from farway.scenario.rewrite import Remove, Set
from farway.table.tools.editor import EditDraft, ForgetShip, KeepShip, shown
from tests.table.server import EXAMPLES

SHIP = ("sides", 0, "ships", 0)


def built(*changes, system="zones", text=""):
    draft = shown(text) if text else EditDraft(system=system).run()
    for change in changes:
        draft = EditDraft(draft.text, change).run()
    return draft


def faults(draft):
    return {field.path: field.faults for field in draft.form.within() if field.faults}


def read(draft):
    return farway.parse(draft.text.encode())


@pytest.mark.parametrize("system", ["zones", "vectors", "chase"])
def test_two_ships_make_a_fight(system):
    assert set(faults(built(system=system))) == {("sides", n, "ships") for n in (0, 1)}
    assert built(Launch(0, "Freighter"), system=system).screen
    draft = built(Launch(0, "Freighter"), Launch(1, "Cutter"), Launch(1, "Cutter"), system=system)
    assert draft.sound
    assert [card.name for card in draft.screen.cards] == ["Freighter", "Cutter", "Cutter 2"]
    assert farway.run(read(draft), seed=1, captains="rookie").exchanges


def test_a_fault_stands_beside_its_field_though_the_line_holds_many():
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), Set((*SHIP, "armor"), "lots"))
    [(path, [said])] = faults(draft).items()
    assert path == (*SHIP, "armor")
    assert '"lots" is neither a number' in said
    assert next(one for one in draft.form.within() if one.path == path).value == "lots"
    assert built(Remove(path), text=draft.text).sound


def test_a_misspelled_key_can_be_removed_and_a_bad_house_rule_seen():
    slips = [Set((*SHIP, "Armr"), 2), Set(("options", "numbers", "repairs"), "all")]
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), *slips)
    faulty = [field for field in draft.form.within() if field.faults]
    assert [(one.kind, one.value) for one in faulty] == [("stray", ""), ("number", "all")]
    assert built(*(Remove(one.path) for one in faulty), text=draft.text).sound


def test_a_bare_weapon_can_be_changed_while_a_side_is_empty():
    steps = [Set((*SHIP, "weapons"), ["beam"]), Set((*SHIP, "weapons", 0, "rating"), 3)]
    [weapon] = (
        read(built(Launch(0, "Cutter"), *steps, Launch(1, "Cutter"))).battle().ships[1].weapons
    )
    assert (weapon.kind, weapon.rating) == ("beam", 3)


def test_comments_and_layout_are_kept():
    before = farway.examples()[0].parent.joinpath("gate-run.yaml").read_text("utf-8")
    before = "# Mine\n" + before.replace("zone: 4", "zone: 4  # close in")
    draft = built(Move(SHIP, {"zone": 5}), text=before)
    assert draft.text == before.replace("zone: 4  #", "zone: 5  #")


def test_a_goal_brings_its_place_and_follows_its_name():
    goal = Set(("sides", 0, "goal"), {"reach": "Jump gate"})
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), goal, Set(("places", 0, "name"), "No"))
    assert read(draft).sides[0].goal.place == "No"


@pytest.mark.parametrize("system", ["zones", "chase"])
@pytest.mark.parametrize("own_skills", [[], [Set((*SHIP, "skills", "Shoot"), 5)]])
def test_the_first_character_takes_the_place_and_skills_of_the_nameless_crew(system, own_skills):
    before, ada = duel(*own_skills, system=system), Append((*SHIP, "crew"), {"name": "Ada"})
    [ship] = read(built(ada, ada, text=before.text)).sides[0].ships
    assert [person.name for person in ship.crew] == ["Ada", "Ada 2"]
    assert ship.crew[0].skills == read(before).sides[0].ships[0].skills


def test_an_imported_character_keeps_their_own_skills_and_training_adds_a_deck_crew():
    ada = {"name": "Ada", "skills": {"Pilot": 4}, "aspects": ["A long aspect, " * 9]}
    draft = duel(Set((*SHIP, "actions"), 2), Append((*SHIP, "crew"), ada))
    assert [(who.name, who.skills) for who in first(draft).crew] == [("Ada", {"Pilot": 4})]
    assert "\n        crew:\n" in draft.text
    trained = built(Set((*SHIP, "training"), "green"), text=draft.text)
    assert [who.name for who in first(trained).crew] == ["Ada", "Deck crew"]


def test_F27_a_characters_trouble_is_edited_beforehand_and_in_the_fight():
    aspect = ("crew", 0, "aspects", 0)
    draft = duel(Append((*SHIP, "crew"), {"name": "Ada", "aspects": ["Reckless"]}))
    assert field_at(draft, *SHIP, *aspect, "trouble").kind == "text"
    draft = built(Set((*SHIP, *aspect, "trouble"), "She dives in"), text=draft.text)
    encounter, _ = begin(read(draft).battle())
    assert encounter.battle.ships[1].aspects[-1].trouble == "She dives in"
    sheet = (table := stage.Stage(encounter.battle)).sheet(1)
    edited = built(Set((*stage.SHIP, *aspect, "trouble"), "She rams it"), text=sheet).text
    encounter, _ = command(encounter, table.refit(1, sheet, edited))
    troubles = {aspect.name: aspect.trouble for aspect in encounter.battle.ships[1].aspects}
    assert troubles["Reckless"] == "She rams it"


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F17_a_goal_to_board_what_is_too_large_is_warned_of_and_can_still_be_played(system):
    goal = ("sides", 1, "goal")
    draft = duel(Set(goal, "board"), system=system, hull="Dreadnought")
    [(path, [said])] = faults(draft).items()
    assert (path, draft.sound) == (goal, True)
    assert "too large" in said
    assert not faults(built(Launch(1, "Cruiser"), text=draft.text))
    escorted = built(Launch(0, "Courier"), text=draft.text)
    assert not faults(escorted)
    assert faults(built(Set(goal, {"board": "Dreadnought"}), text=escorted.text))


def test_a_ship_changes_sides_and_an_arrow_replaces_a_heading():
    steps = [Launch(0, "Cutter"), Launch(0, "Fighter"), Set((*SHIP, "speed"), "Fair")]
    draft = built(*steps, Move(SHIP, {"velocity": [1, 2]}), Transfer(SHIP, 1), system="vectors")
    ship = read(draft).battle().ships[2]
    assert (ship.name, ship.side, ship.velocity) == ("Cutter", 1, (1, 2))


def duel(*changes, system="zones", hull="Corvette"):
    return built(Launch(0, hull), Launch(1, "Cutter"), *changes, system=system)


def first(draft):
    return read(draft).battle().ships[1]


SLOTS = (*SHIP, "consequences")


@pytest.mark.parametrize(
    ("change", "slots"),
    [
        (Append(SLOTS), ("mild", "moderate", "mild")),
        (Remove((*SLOTS, 0)), ("moderate",)),
        (Set((*SLOTS, 0), "severe"), ("severe", "moderate")),
        (Set((*SLOTS, 1), "severe"), ("mild", "severe")),
    ],
)
def test_a_list_that_is_only_a_default_can_be_edited(change, slots):
    assert first(duel(change)).consequences == slots


@pytest.mark.parametrize("system", ["zones", "vectors", "chase"])
def test_every_list_in_a_form_grows_and_shrinks_by_one(system):
    def lists(draft):
        fields = [one for one in draft.form.within() if one.kind == "list"]
        return {one.path: [(item.label, item.value) for item in one.fields] for one in fields}

    draft = duel(system=system)
    for path, items in lists(draft).items():
        if path[:2] != ("sides", 1) and path[-1] not in ("ships", "crew"):
            grown = lists(built(Append(path), text=draft.text))[path]
            assert (grown[:-1], len(grown)) == (items, len(items) + 1), path
            if items:
                assert (
                    lists(built(Remove((*path, len(items) - 1)), text=draft.text))[path]
                    == items[:-1]
                )


def test_clearing_a_weapons_field_gives_back_the_hulls_value():
    rack = (*SHIP, "weapons", 1)
    assert duel(Remove((*rack, "rating"))).text == duel().text
    changes = [Set((*rack, "rating"), 9), Set((*rack, "name"), "Darts")]
    undone = [Remove((*rack, "rating")), Remove((*rack, "name"))]
    assert first(duel(*changes, *undone)).weapons == first(duel()).weapons
    moved = [Remove((*SHIP, "weapons", 0)), Remove((*SHIP, "weapons", 0, "rating"))]
    assert first(duel(changes[0], *moved)).weapons == first(duel()).weapons[1:]


def test_stunts_are_in_plain_view_and_a_misspelled_skill_is_a_fault():
    stunts = (*SHIP, "stunts")
    assert not next(one for one in duel().form.within() if one.path == stunts).rare
    [(path, [said])] = faults(duel(Append(stunts), Set((*stunts, 0, "skill"), "Piolt"))).items()
    assert path == (*stunts, 0, "skill")
    assert 'Did you mean "Pilot"?' in said
    assert duel(Append(stunts), Set((*stunts, 0, "skill"), "gunnery")).sound


def keep(draft, name, replace=False):
    return KeepShip(built(Set((*SHIP, "name"), name), text=draft.text).text, SHIP, replace).run()


@pytest.mark.parametrize("crew", [[], [Append((*SHIP, "crew"), {"name": "Ada"})]])
def test_training_sets_the_skills_of_a_kept_ship(crew):
    keep(duel(*crew, Set((*SHIP, "training"), "veteran")), "Tern")
    elite = Set((*SHIP, "training"), "elite")
    named = [Set((*SHIP, "hull"), "Tern"), elite]
    drafts = [duel(elite, hull="Tern"), built(Launch(0, "Tern", "elite"), Launch(1, "Cutter"))]
    for ship in map(first, [*drafts, duel(*named)]):
        assert (ship.best_rating("Shoot"), len(ship.crew)) == (4, 1 + len(crew))
    assert first(duel(hull="Tern")).best_rating("Shoot") == 3


def test_a_kept_ship_is_replaced_only_when_the_gm_agrees():
    assert keep(duel(), "Tern")[0] == "Tern is in your library."
    assert keep(duel(hull="Cruiser"), "TERN") is None
    assert first(duel(hull="Tern")).size == first(duel()).size
    assert keep(duel(hull="Cruiser"), "Tern", replace=True)
    assert first(duel(hull="Tern")).size == first(duel(hull="Cruiser")).size


def test_a_kept_ship_has_its_other_stats_after_a_rename_and_a_switch():
    keep(duel(Set((*SHIP, "thrust"), 7), Set((*SHIP, "delta_v"), 77), system="vectors"), "Tern")
    keep(duel(hull="Tern"), "Skua")
    renamed = duel(Set((*SHIP, "name"), "Any"), hull="Skua")
    ship = first(EditDraft(renamed.text, system="vectors").run())
    assert (ship.thrust, ship.delta_v) == (7, 77)
    assert first(duel(hull="Skua", system="chase")).drive == first(duel(system="chase")).drive
    ForgetShip("Skua").run()
    assert first(EditDraft(renamed.text, system="vectors").run()).name == "Any"


@pytest.mark.parametrize("path", farway.examples(), ids=lambda path: path.stem)
def test_whatever_is_done_to_a_form_gives_a_form(path):
    rng, draft = Random(path.stem), shown(path.read_text("utf-8"))
    assert draft.sound
    assert draft.screen
    for _ in range(12):
        field = rng.choice(list(draft.form.within())[1:])
        value = rng.choice([one.value for one in field.choices] or [1, 7, "x: #y", -3, ""])
        change = {"list": Append(field.path), "group": None, "skills": None}.get(
            field.kind, Set(field.path, {field.wrap: value} if field.wrap else value)
        )
        try:
            draft = built(change or Remove(field.path), text=draft.text)
        except farway.ScenarioError as refusal:
            assert [fault.line for fault in refusal.faults] == [0]  # It is no fault of the text.
        assert draft.sound == (not faults(draft))


@pytest.mark.parametrize(("begun", "system"), [(False, "record"), (True, "fate"), (True, "chase")])
def test_a_system_that_cannot_be_had_is_refused(begun, system):
    text = EditDraft().run().text if begun else ""
    with pytest.raises(Refused, match="system"):
        EditDraft(text, system=system).run()


def field_at(draft, *path):
    return next(one for one in draft.form.within() if one.path == path)


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F5_the_opposition_has_a_point_for_each_player_character_until_the_gm_says(system):
    def pools(draft):
        return read(draft).battle().pools

    hand = Append((*SHIP, "crew"))
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), system=system)
    assert (pools(draft), read(draft).battle().ships[2].crew[0].fate) == ((None, 1), 0)
    draft = built(hand, hand, hand, Launch(0, "Fighter"), text=draft.text)
    assert pools(draft) == (None, 4)
    trained = built(Set((*SHIP, "training"), "green"), text=draft.text)
    assert pools(trained) == (None, 4)  # The Deck crew is nobody's character.
    assert pools(built(Remove(SHIP), text=draft.text)) == (None, 1)
    assert pools(built(Set(("sides", 1, "fate"), 7), hand, text=draft.text)) == (None, 7)


def test_a_crews_pool_can_be_set_and_outlasts_a_change_of_training():
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), Append((*SHIP, "crew")))
    assert field_at(draft, *SHIP, "fate").label == "Fate pool"
    draft = built(Set((*SHIP, "fate"), 2), Set((*SHIP, "training"), "elite"), text=draft.text)
    assert read(draft).battle().ships[1].fate == 2


def test_F5_what_a_hulls_aspect_fits_is_ticked():
    fits = (*SHIP, "aspects", 0, "fits")
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), Set(fits, ["fly", "board"]))
    assert (field_at(draft, *fits).kind, field_at(draft, *fits).value) == ("ticks", "fly,board")
    assert read(draft).battle().ships[1].aspects[0].fits == ("fly", "board")
    assert read(built(Set(fits, []), text=draft.text)).battle().ships[1].aspects[0].fits == ()


def test_F16_damage_is_to_a_system_of_that_ship_and_follows_its_name():
    steps = [Set((*SHIP, "weapons"), ["beam"]), Append((*SHIP, "damage"))]
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), *steps)
    system = field_at(draft, *SHIP, "damage", 0, "system")
    assert [one.value for one in system.choices] == ["drive", "sensors", "Beam"]
    steps = [Set(system.path, "Beam"), Set((*SHIP, "weapons", 0, "name"), "Lance")]
    draft = built(*steps, text=draft.text)
    assert field_at(draft, *system.path).value == "Lance"
    assert read(draft).battle().ships[1].damage("weapon", 0) == 1


def test_F12_a_weapon_is_given_a_range_of_its_own():
    steps = [Launch(0, "Cutter"), Launch(1, "Cutter"), Append((*SHIP, "weapons", 0, "range"))]
    assert read(built(*steps)).battle().ships[1].weapons[0].range == ("0", "1", "2", "3")


def test_a_place_is_summed_up_by_the_bands_that_it_has():
    draft = shown((EXAMPLES / "boneyard.yaml").read_text(encoding="utf-8"))
    assert field_at(draft, "places", 0).value == "Debris, cover 1, zones 5 to 7"
    assert field_at(draft, "places", 1).value == "Gate, zone 10"


def test_G6_a_side_is_shown_as_allied_with_the_side_that_it_protects():
    text = """
system: zones
sides:
  - {name: Liners, ships: {name: Queen, zone: 1}}
  - {name: Navy, goal: {protect: Queen}, ships: {name: Guard, zone: 1}}
  - {name: Pirates, ships: {name: Crow, zone: 5}}
"""
    fields = built(text=text).form.within()
    assert [one.value for one in fields if one.label == "Allied with"] == ["Navy", "Liners", ""]


def test_a_new_character_has_their_refresh_and_a_box_for_their_stations_skill():
    crew = (*SHIP, "crew")
    draft = built(Launch(0, "Cutter"), Launch(1, "Cutter"), Append(crew), Append(crew))
    assert [(one.fate, one.refresh) for one in first(draft).crew] == [(3, 3)] * 2
    for station, skills in {"Captain": ["Command", "Will"], "medic": ["Medicine"]}.items():
        posted = built(Set((*crew, 1, "station"), station), text=draft.text)
        assert [box.label for box in field_at(posted, *crew, 1, "skills").fields][4:] == skills


@pytest.mark.parametrize(
    ("system", "path", "typed"),
    [("zones", ("places", 0, "zones"), [6, 0]), ("vectors", (*SHIP, "position"), ["far", 2])],
)
def test_a_row_of_boxes_with_a_fault_shows_what_was_typed(system, path, typed):
    steps = Launch(0, "Cutter"), Launch(1, "Cutter"), Append(("places",)), Set(path, typed)
    field = field_at(built(*steps, system=system), *path)
    assert field.faults
    assert field.value == ",".join(map(str, typed))
