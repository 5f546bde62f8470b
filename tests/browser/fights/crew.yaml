# A crew of five, and a hulk that neither harms them nor dies soon.
title: Five aboard
system: zones
sides:
  - name: Blue
    control: players
    ships:
      - name: Kite
        zone: 5
        armor: 9
        aspects: [Bold, {name: Old Smuggler, fits: [scan]}]
        weapons: [{name: Laser, kind: beam, range: 9}]
        crew:
          - {name: Ana, station: pilot, skills: {Pilot: 4, Notice: 4}, fate: 0}
          - {name: Bo, station: gunner, skills: {Shoot: 3}, fate: 0}
          - {name: Cy, station: engineer, skills: {Engineering: 3}, fate: 0}
          - {name: Di, station: sensors, skills: {Notice: 3}, fate: 0}
          - {name: Ed, station: captain, skills: {Command: 3}, fate: 0}
  - name: Red
    control: rookie
    nerve: fanatic
    ships:
      - name: Crow
        zone: 6
        skills: {Pilot: 1, Shoot: 2}
        fate: 0
        stress: 10
        weapons: [{name: Popgun, kind: beam, range: 9}]
