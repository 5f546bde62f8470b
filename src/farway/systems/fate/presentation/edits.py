"""How the log speaks of what the GM edits on a Fate sheet."""

from typing import Final

from farway.presentation.edits import Said

EDIT_WORDS: Final = {
    "stress": Said(
        "stress boxes",
        on="marks {who}'s stress box {number}",
        off="clears {who}'s stress box {number}",
    ),
    "consequences": Said("consequence slots"),
    "craft": Said("number of craft"),
    "squadron": Said("full strength"),
    "hit_from": Said("range to be hit from"),
    "part_of": Said("host"),
    "aboard": Said("carrier"),
    "marked": Said("marked boxes"),
    "on_hit": Said("effects on a hit"),
    "fits": Said("uses"),
    "which": Said("place aboard"),
    "fate": Said("fate points"),
    "rating": Said("Weapon rating"),
    "ammo": Said("ammo", off="gives {who} endless ammo"),
    "magazine": Said("full load", off="lifts the limit on {who}'s full load"),
    "station": Said("station", off="takes {who} off station"),
    "action": Said("action", off="makes {who} a tick box"),
    "text": Said("description"),
}
