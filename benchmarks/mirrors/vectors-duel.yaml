title: Vectors, two corvettes head on
system: vectors
sides:
  - name: Blue
    ships:
      - &corvette
        name: Blue corvette
        position: [-14, -2]
        velocity: [3, 0]
        skills: {Pilot: 3, Shoot: 3, Notice: 2, Engineering: 2}
        fate: 2
        aspects: [Quick on the Turn]
        weapons:
          - {name: Laser, kind: beam, rating: 2}
          - {name: Missiles, kind: missile, rating: 3, ammo: 2}
  - name: Red
    ships:
      - {<<: *corvette, name: Red corvette, position: [14, 2], velocity: [-3, 0]}
