title: Zones, two crewed frigates
system: zones
aspects: [Drifting Ice]
sides:
  - name: Blue
    ships:
      - &frigate
        name: Blue frigate
        zone: 3
        armor: 1
        aspects: [Old but Game]
        stress: 4
        consequences: [mild, moderate, severe]
        weapons:
          - {name: Lance, kind: spinal, rating: 2}
          - {name: Flak, kind: point_defense, rating: 1}
          - {name: Torpedo, kind: torpedo, rating: 4, ammo: 2}
        crew:
          - {name: Helm, station: pilot, skills: {Pilot: 3, Notice: 2}, fate: 1}
          - {name: Guns, station: gunner, skills: {Shoot: 3}, fate: 1}
          - {name: Chief, station: engineer, skills: {Engineering: 3}, fate: 1}
  - name: Red
    ships:
      - {<<: *frigate, name: Red frigate, zone: 8}
