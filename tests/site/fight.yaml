# Two exchanges, with a part for two players.
title: Quarrel at Xanthippe
system: zones
sides:
  - name: Wanderers
    control: players
    goal: {survive: 2}
    ships:
      - name: Kestrel Bright
        zone: 5
        armor: 9
        weapons: [{name: Lancehead, kind: beam, range: 9}]
        crew:
          - {name: Anastasia, station: pilot, skills: {Pilot: 4}, fate: 0}
          - {name: Boniface, station: gunner, skills: {Shoot: 3}, fate: 0}
  - name: Corsairs
    control: rookie
    ships:
      - name: Carrion Crow
        zone: 6
        skills: {Pilot: 1, Shoot: 2}
        fate: 0
        armor: 9
        weapons: [{name: Popgun, kind: beam, range: 9}]
