title: The last ferries
system: vectors
setting: hard-burn
intro: Four thousand people to carry, and drives that take too long to warm.
options: {edges: closed}
places:
  - {name: Stranded tug, kind: station, position: [-4, 5], radius: 1.5}
clocks:
  - {name: First ferry's drive, boxes: 4, ship: Ferry 1, then: escape}
  - {name: Second ferry's drive, boxes: 7, ship: Ferry 2, then: escape}
  - {name: Take off the tug's crew, boxes: 2, skill: Pilot, at: Stranded tug, side: Convoy}
sides:
  - name: Convoy
    goal: escape
    briefing: Every passenger must get away, and the Stinger wing will go straight for them. Three people are still on the tug, if anyone can be spared.
    ships:
      - name: Bulwark
        hull: Torch frigate
        position: [0, 0]
        aspects: [Older Than Her Captain]
        crew:
          - name: Imre
            station: captain
            skills: {Command: 4, Will: 3}
            fate: 3
            aspects: [Nobody Gets Left, {name: Lost a Ship at Kessin, trouble: He freezes when a ferry is hit}]
          - {name: Sol, station: gunner, skills: {Shoot: 4, Notice: 2}, fate: 3}
          - {name: Bettany, station: engineer, skills: {Engineering: 4, Pilot: 2}, fate: 3}
      - name: Red flight
        hull: Fighter
        squadron: 4
        aboard: Bulwark
        crew: [{name: Juno, skills: {Pilot: 4, Shoot: 3}, fate: 3}]
      - name: Ferry 1
        hull: Bulk hauler
        vip: true
        position: [-6, 1]
        stress: 4
        consequences: [mild, moderate, severe]
        armor: 1
        weapons: []
        actions: 1
      - name: Ferry 2
        hull: Bulk hauler
        vip: true
        position: [-6, -2]
        stress: 4
        consequences: [mild, moderate, severe]
        armor: 1
        weapons: []
        actions: 1
  - name: Swarm
    control: veteran
    goal: {destroy: Ferry 2}
    fate: 4
    ships:
      - {name: Hive, hull: Torch frigate, position: [34, 4], nerve: timid}
      - {name: Thorn, count: 2, hull: Torch corvette, training: veteran, position: [24, -5]}
      - name: Stinger wing
        hull: Fighter
        squadron: 7
        position: [22, 0]
        speed: Average
        heading: 270
        nerve: fanatic
        targets: [Ferry 2, Ferry 1]
