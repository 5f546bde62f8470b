title: Zones, a duel
system: zones
sides:
  - name: Blue
    ships:
      - &corvette
        name: Blue corvette
        zone: 3
        skills: {Pilot: 3, Shoot: 3, Notice: 2, Engineering: 2}
        fate: 2
        aspects: [Built for the Long Patrol]
        stress: 3
        consequences: [mild, moderate]
        weapons:
          - {name: Beam, kind: beam, rating: 1}
          - {name: Missiles, kind: missile, rating: 2, ammo: 3}
  - name: Red
    ships:
      - {<<: *corvette, name: Red corvette, zone: 8}
