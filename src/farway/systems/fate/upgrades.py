"""Saved Fate encounters, from each format to the next."""

from typing import Any, Final


def _to_format_2(encounter: dict[str, Any]) -> None:
    battle = encounter["battle"]
    if contest := battle["contest"]:
        contest["rollers"] = contest.pop("efforts")
        choice = contest["choice"]
        weapon, text = choice.pop("item", 0), choice.pop("text", "")
        choice["kind" if choice["act"] == "arrival" else "aspect"] = text
        if choice["act"] in ("attack", "launch", "shoot_down"):
            choice["weapon"] = weapon
        for place, roller in enumerate(contest["rollers"]):
            if contest["stakes"]:
                roller["purpose"] = "defend" if place else "attack"
            _give_sources(roller["parts"])
    for ordnance in battle["ordnance"].values():
        _give_sources(ordnance["attack"])
    for ship in battle["ships"].values():
        ship["activity"] = ship.pop("doings")
        _give_sources(ship["evade"])
        for aspect in ship["aspects"]:
            if aspect["kind"] == "boost":  # It had no end, so it lasts as one just won does.
                aspect["until"] = battle["exchange"] + 1
        if ship.pop("full_defense"):
            bonus = battle["numbers"]["full_defense"]
            part = {
                "label": "Full defense",
                "value": bonus,
                "rule": "F10",
                "source": "full_defense",
            }
            ship["effects"] = [{"part": part, "when": {"skill": "Pilot", "action": "defend"}}]


def _to_format_4(encounter: dict[str, Any]) -> None:
    """Format 3 knew full defense by its parts' source, and took every consequence for fresh."""
    for ship in encounter["battle"]["ships"].values():
        for aspect in ship["aspects"]:
            aspect["fresh"] = aspect["kind"] in ("mild", "moderate", "severe")
        for effect in ship.get("effects", ()):
            if effect["part"].get("source") == "full_defense":
                effect["part"]["source"] = "order"
                given = {"order": "full_defense", "phase": "actions"}
                effect["edge"] = given | {"side": ship["side"], "ship": ship["id"]}


def _give_sources(parts: list[dict[str, Any]]) -> None:
    """Format 1 told what a part was by the rule that it cited."""
    for part in parts:
        part["source"] = {"F5": "invoke", "F8": "stunt"}.get(part["rule"], "")
        part["secret"] = part["rule"] == "F14"


UPGRADES: Final = {2: _to_format_2, 4: _to_format_4}
