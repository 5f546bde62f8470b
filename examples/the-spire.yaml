title: The Spire
system: zones
setting: dogfight
intro: The Spire's main gun is charging. Its shield has one generator, and its core has one vent.
options: {edges: closed, bands: 7}
places:
  - {name: The gantries, kind: debris, zones: [5, 6], cover: 1}
clocks:
  - {name: The main gun, boxes: 10, then: {win: Garrison}}
sides:
  - name: Strike wing
    goal: {destroy: Spire}
    briefing: Nothing that you carry will scratch the hull. Break the generator, then fly in and hit the vent.
    ships:
      - name: Kestrel
        hull: Starfighter
        zone: 1
        skills: {Pilot: 4, Shoot: 3, Notice: 2}
        fate: 3
        consequences: [mild, moderate]
        aspects: [Flies by Ear]
      - name: Shrike
        hull: Starfighter
        zone: 1
        skills: {Pilot: 3, Shoot: 4, Notice: 2}
        fate: 3
        consequences: [mild, moderate]
        aspects: [{name: One More Pass, trouble: "It is time to pull out, and the target is right there"}]
      - name: Anvil
        hull: Ion fighter
        zone: 1
        skills: {Pilot: 3, Shoot: 3, Engineering: 2}
        fate: 3
        consequences: [mild, moderate]
        aspects: [Steady Hands]
  - name: Garrison
    control: veteran
    nerve: fanatic
    fate: 4
    ships:
      - {name: Spire, hull: Station, size: 4, zone: 7, weapons: [], actions: 1}
      - {name: Flak tower, hull: Turret, count: 3, part_of: Spire}
      - name: Shield generator
        part_of: Spire
        size: -1
        stress: 2
        consequences: [mild]
        defense: 2
        hit_from: 2
        grants: [{moves: armor, by: 4}]
      - {name: Core vent, part_of: Spire, vital: true, size: -1, stress: 1, consequences: [], defense: 7, hit_from: 0}
      - {name: Picket flight, hull: Swarm fighter, squadron: 8, aboard: Spire, arrives: 3}
