import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import farway
from farway.systems.fate.sheets import read_sheets
from tests.sheets.made import ASPECTS, SKILLS, STUNTS, block, fari, foundry, old_fari, sections

SHEETS = {
    "fari 6": fari(6), "fari 4": fari(4), "fari 3": fari(3), "fari 1": old_fari(),
    "foundry": foundry(), "old foundry": foundry("data"),
}  # fmt: skip


def read(sheet, **skills):
    [character] = read_sheets(json.dumps(sheet).encode(), "sheet.json", skills)
    return character


def aboard(character):
    ships = [{"name": "A", "zone": 1, "crew": [character.entry()]}, {"name": "B", "zone": 2}]
    sides = [{"name": ship["name"], "ships": [ship]} for ship in ships]
    return farway.parse(json.dumps({"system": "zones", "sides": sides}).encode()).battle().ships[1]


@pytest.mark.parametrize("kind", SHEETS)
def test_nothing_on_a_filled_sheet_is_lost(kind):
    found = read(SHEETS[kind])
    assert (found.name, found.fate) == ("Inés", 2)
    assert (found.skills, found.aspects, found.stunts) == (SKILLS, ASPECTS, STUNTS)
    listed = "\n".join(found.warnings)
    for left_out in ("Bruised Ribs", "Born on Ceres", "Physical: 1 of 2"):
        assert left_out in listed
    assert "Switched Off" not in listed
    assert aboard(found).crew[0].rating("Pilot") == 4


@pytest.mark.parametrize("kind", SHEETS)
@pytest.mark.parametrize("refresh", [0, 1, 5])
def test_G10_a_sheets_refresh_is_kept(kind, refresh):
    typed = re.sub(r'("(?:refresh|max)": "?)3', rf"\g<1>{refresh}", json.dumps(SHEETS[kind]))
    assert aboard(read(json.loads(typed))).crew[0].refresh == refresh


def test_a_backup_gives_every_character():
    backup = {"fariType": "full", "characters": [fari(), old_fari(), 7], "scenes": []}
    first, second = read_sheets(json.dumps(backup).encode())
    assert first.entry() == second.entry()
    assert "not characters: 1" in "".join(first.warnings)


def test_repeated_skills_are_all_kept():
    skills = [block("Skill", label, rank) for label, rank in [("Lore", "1"), ("LORE", "+2")] * 2]
    found = read(fari(3, [{"label": "", "blocks": skills}]))
    assert found.skills == {"Lore": 1, "LORE (2)": 2, "Lore (3)": 1, "LORE (4)": 2}


def test_rungs_of_the_ladder_give_the_skills_listed_on_them():
    rungs = [
        block("Skill", "+5 Skills:", "5"),
        block("Skill", "+4 Skills: Pilot", "4"),
        block("Text", "Good (+3)", "Shoot, Notice<br>Will"),
        block("Skill", "+2 Lore", "2"),
        block("Numeric", "Crafts", "1"),
        block("Skill", "Luck", "d8"),
    ]
    found = read(fari(3, [{"label": "Skills", "blocks": rungs}]))
    assert found.skills == {"Pilot": 4, "Shoot": 3, "Notice": 3, "Will": 3, "Lore": 2, "Crafts": 1}
    assert "Not a rating on the ladder: Luck: d8" in found.warnings


@pytest.mark.parametrize(
    ("aspects", "stunts", "drive"),
    [
        ("ASPETTI", "ACCESSORI &amp; TALENTI", "GUIDARE"),
        ("Aspectos", "Proezas", "Conducción"),
        ("Aspekte", "Stunts", "Fahren"),
        ("Аспекты", "Трюки", "Вождение"),
    ],
)
def test_translated_labels(aspects, stunts, drive):
    found = read(fari(6, sections(aspects, stunts, {drive: 4})))
    assert (found.aspects, found.stunts) == (ASPECTS, STUNTS)
    assert found.skills == {drive: 4, "Pilot": 4}


def test_an_unknown_language_is_read_by_its_shape():
    slots = [block("Text", "Nodwedd", text) for text in ASPECTS]
    tricks = [block("Text", f"Camp #{n}", "Slingshot") for n in (1, 2)]
    found = read(fari(3, [{"label": "Un", "blocks": slots}, {"label": "Dau", "blocks": tricks}]))
    assert (found.aspects, len(found.stunts)) == (ASPECTS, 2)
    assert sum("from its shape" in warning for warning in found.warnings) == 2


def test_the_gm_says_which_skill_is_which():
    found = read(fari(), Shoot="lore", Engineering="Will")
    ratings = aboard(found).crew[0].skills
    assert (ratings["Shoot"], ratings["Shoot (on the sheet)"], ratings["Engineering"]) == (-1, 3, 0)
    with pytest.raises(farway.ScenarioError, match='no skill called "Lroe"'):
        read(fari(), Shoot="Lroe")


def test_a_foundry_stunt_is_a_tick_box_on_rolls_of_its_skill():
    one = {"name": "Ace", "linked_skill": "Drive", "bonus": 2, "defend": True}
    stunts = {word: one | {"linked_skill": word} for word in ("Drive", "Speziell", "Aucune")}
    found = aboard(read(foundry(stunts=stunts, aspects=None, tracks=None))).crew[0].stunts
    assert [(one.skill, one.action) for one in found] == [("Pilot", None), ("", None), ("", None)]


def test_a_stunt_follows_its_skill_to_the_rules_name():
    stunts = {name: {"name": name, "linked_skill": name} for name in ("Lore", "Shoot")}
    found = aboard(read(foundry(stunts=stunts), Shoot="Lore")).crew[0].stunts
    assert [one.skill for one in found] == ["Shoot", "Shoot (on the sheet)"]


def test_an_inactive_extra_is_not_said_to_count():
    extras = [{"name": n, "system": {"active": n == "Suit"}} for n in ("Suit", "Drone")]
    assert read(foundry() | {"items": extras}).warnings[-3:-1] == [
        "An extra, whose skills, aspects and stunts are already counted: Suit",
        "An extra that is switched off, and does not count: Drone",
    ]


def skilled(**skills):
    return read(fari(6, sections(skills=skills)))


@pytest.mark.parametrize(
    ("skills", "ratings"),
    [
        ({"shoot": 0, "gunnery": 4, "Technology": 2, "Crafts": 1}, [0, 4, 0, 2]),
        ({"Shoot": 3, "Gunnery": "", "Tech": 1}, [0, 0, 0, 1]),
        ({"Driving": 1, "Guns": 2, "Alertness": 3, "craftsmanship": 4}, [1, 2, 3, 4]),
    ],
)
def test_the_shipboard_skill_is_read(skills, ratings):
    [one] = aboard(skilled(**skills)).crew
    assert [one.rating(skill) for skill in ("Pilot", "Shoot", "Notice", "Engineering")] == ratings


@pytest.mark.parametrize(
    ("skills", "held", "station"),
    [
        ({"Drive": 4, "Shoot": 3}, [], "pilot"),
        ({"Drive": 4, "Shoot": 3}, ["Pilot"], "gunner"),
        ({"Drive": 4, "Shoot": 3}, ["pilot", "gunner"], "pilot"),
        ({"Shoot": 4, "Gunnery": 1, "Tech": 2}, [], "engineer"),
        ({"Alertness": 2}, [], "sensors"),
        ({"PROVOKE": 3, "Fight": 2}, [], "captain"),
        ({"Science": 3, "Lore": 4}, [], "medic"),
        ({"Combattere": 3}, [], "marine"),
        ({"Lore": 4}, [], None),
    ],
)
def test_a_character_gets_the_free_station_of_their_best_skill(skills, held, station):
    assert skilled(**skills).entry(held).get("station") == station


def test_translated_crew_skills_are_kept_under_their_english_names():
    assert skilled(Volontà=2).skills == {"Volontà": 2, "Will": 2}


def test_a_templates_hints_are_not_stunts():
    slots = [
        ("Stunt 1", "description"), ("Stunt or power", ""), ("Power", "Lift a car"),
        ("Gear stunt item", "The effect description"), ("stunt or power", "Armed: +1"),
    ]  # fmt: skip
    found = read(fari(3, [{"label": "Stunts", "blocks": [block("Text", *one) for one in slots]}]))
    assert [one["name"] for one in found.stunts] == ["Power", "Armed"]


def test_approaches_are_never_left_at_zero_in_silence():
    sheet = fari(6, sections(skills={"Quick": 3, "Forceful": 2}))
    assert 'option "skills"' in "".join(read(sheet).warnings)
    with pytest.raises(farway.ScenarioError, match=r'approaches.*option "skills"'):
        aboard(read(sheet))
    assert aboard(read(sheet, Pilot="Quick")).crew[0].rating("Pilot") == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_reads_the_same_however_it_was_saved(encoding):
    text = json.dumps(fari(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    text = text.replace('"label"', '"Label"').replace('"Skill"', '" SKILL "').replace('"4"', "4")
    assert read_sheets(text.encode(encoding)) == [read(fari())]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7 \xff", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"", "an empty file"),
        (b"title: x\nsides:\n", "a Farway scenario"),
        (b'{"fariType": "scene", "name": "Dock"}', "a Fari scene"),
        (b'{"fariType": "full", "characters": []}', "no characters"),
        (b'{"system": {"skills": {}}, "_stats": {"systemId": "dnd5e"}}', '"dnd5e"'),
        (b'{"type": "Extra", "system": {"stunts": {}, "tracks": {}}}', '"Extra"'),
        (b"[1, 2]", "other program"),
        (b'{\n"name": ', "line 2: This JSON is cut short"),
        ('{"name": "Inés"}'.encode("cp1252"), "UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(data, said):
    with pytest.raises(farway.ScenarioError, match=said):
        read_sheets(data)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(SHEETS)), st.integers(0, 999), JUNK)
def test_a_mangled_sheet_is_refused_or_fits_a_scenario(kind, where, junk):
    sheet = json.loads(json.dumps(SHEETS[kind]))
    holder, key = (every := list(slots(sheet)))[where % len(every)]
    holder[key] = junk
    try:
        found = read(sheet)
    except farway.ScenarioError:
        return
    assert aboard(found).crew[0].name == found.name
