"""Which of a sheet's skills serve aboard a ship, and at which station."""

from collections.abc import Collection, Mapping
from typing import Final

from farway.scenario.words import match

SERVING: Final = {
    "Pilot": ("Pilot", "Piloting", "Drive", "Driving"),
    "Shoot": ("Gunnery", "Shoot", "Shooting", "Guns"),
    "Notice": ("Notice", "Alertness"),
    "Engineering": ("Engineering", "Engineer", "Technology", "Tech", "Crafts", "Craftsmanship"),
}
"""The shipboard skill is first: on a sheet that has Gunnery, Shoot is for pistols."""

STATIONS: Final = {
    "pilot": ("Pilot",),
    "gunner": ("Shoot",),
    "engineer": ("Engineering",),
    "sensors": ("Notice",),
    "captain": ("Command", "Leadership", "Rapport", "Provoke", "Deceive"),
    "medic": ("Medicine", "Science"),
    "marine": ("Fight",),
}


def best_station(ratings: Mapping[str, int], held: Collection[str]) -> str:
    """Pick a station whose skill is above Mediocre, a free one first. It is empty if none is."""
    best = {
        station: max(ratings.get(match(skill, ratings) or "", 0) for skill in skills)
        for station, skills in STATIONS.items()
    }
    able = [station for station, rating in best.items() if rating > 0]
    return max(able, key=lambda station: (not match(station, held), best[station]), default="")
