title: Vectors, a gunboat and a missile boat a side
system: vectors
sides:
  - name: Blue
    ships:
      - &gunboat
        name: Blue gunboat
        position: [-11, 2]
        velocity: [2, 0]
        thrust: 3
        skills: {Pilot: 3, Shoot: 3, Notice: 1, Engineering: 1}
        fate: 1
        aspects: [All Teeth]
        weapons:
          - {name: Laser, kind: beam, rating: 2}
      - &archer
        name: Blue archer
        position: [-13, -2]
        velocity: [2, 0]
        skills: {Pilot: 2, Shoot: 4, Notice: 2}
        fate: 1
        aspects: [Deep Magazines]
        weapons:
          - {name: Missiles, kind: missile, rating: 2, ammo: 4}
          - {name: Light laser, kind: beam}
  - name: Red
    ships:
      - {<<: *gunboat, name: Red gunboat, position: [11, 2], velocity: [-2, 0]}
      - {<<: *archer, name: Red archer, position: [13, -2], velocity: [-2, 0]}
