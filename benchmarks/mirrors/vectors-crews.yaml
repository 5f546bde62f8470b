title: Vectors, two crewed frigates
system: vectors
aspects: [Drifting Ice]
sides:
  - name: Blue
    ships:
      - &frigate
        name: Blue frigate
        position: [-10, -8]
        velocity: [1, 3]
        aspects: [Old but Game]
        stress: 4
        consequences: [mild, moderate, severe]
        drones: {decoy: 1}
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
      - {<<: *frigate, name: Red frigate, position: [10, -8], velocity: [-1, 3]}
