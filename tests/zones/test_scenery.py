"""What the board and the buttons say of terrain."""

from farway import presentation
from farway.engine import GM, view
from tests.zones.drill import Drill, ship


def test_T1_a_move_and_a_shove_give_the_odds_of_whoever_enters():
    rocks = {"name": "Rocks", "kind": "asteroids", "zones": [4, 5], "aspects": ["Tumbling Ice"]}
    drill = Drill(ship("A", 3, skills={"Pilot": 2}), ship("B", 3), places=[rocks])
    drill.roll(A=0, B=0)
    screen = presentation.screen(view(drill.encounter, GM))
    details = {one.label: one.detail for one in screen.prompts[0].options}
    # Against Fair, Pilot 2 needs dice of 0 or more, 50 throws in 81. Pilot 0 needs +2, 15 in 81.
    assert details["Move to band 4"] == "62% to get through Rocks"
    assert details["Into band 4"] == "19% to get through Rocks"
    [place] = screen.board.places
    assert (place.zones, place.note) == ((4, 5), "Fair hazard, cover 1")
    assert place.aspects == ("Tumbling Ice",)
