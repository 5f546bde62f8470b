title: Zones, three a side in phased play
system: zones
options: {phased: true}
sides:
  - name: Blue
    ships:
      - &fighter
        name: Blue
        count: 3
        formation: Flight
        zone: 3
        skills: {Pilot: 3, Shoot: 3, Notice: 1, Engineering: 1}
        fate: 1
        aspects: [Quick on the Turn]
        stress: 2
        consequences: [mild]
        weapons:
          - {name: Pulse gun, kind: beam, rating: 1}
          - {name: Missile, kind: missile, rating: 3, ammo: 1}
  - name: Red
    ships:
      - {<<: *fighter, name: Red, zone: 8}
