"""Small scenarios that play quickly."""

import farway

UNARMED = """\
# Comments must survive tuning.
system: chase
options: {start: 20}   # Optimal
sides:
  - name: Hares
    ships:
      - {name: "007", drive: 15, safety: 80, skills: {Pilot: 13}}
  - name: Hounds
    control: rookie
    ships:
      - name: No
        DRIVE: 19  # quick
        skills: {Piloting: 13}
"""

DUEL = """\
system: zones
sides:
  - name: Ours
    ships: [{name: Kite, zone: 5, skills: {Pilot: 2, Shoot: 3}, weapons: [beam]}]
  - name: Theirs
    ships: [{name: Crow, zone: 6, skills: {Pilot: 2, Shoot: 3}, weapons: [beam]}]
"""

# Its hunter starts beside a quarry that cannot move, and nothing within reason changes that.
HOPELESS = """\
system: chase
options: {start: 1}
sides:
  - {name: Hares, ships: {name: Hulk, drive: 0, skills: {Pilot: 1}}}
  - {name: Hounds, ships: {name: Hound, drive: 90}}
"""


def scene(text):
    return farway.parse(text.encode())


def one_of_each_system():
    return ["gate-run", "duel", "wolf-pack"]
