title: One burn
system: vectors
sides:
  - name: Turning
    ships:
      - {name: Cutter, position: [0, 0], velocity: [7, 2.5], burn: [-1, 2.5]}
  - name: Braking
    ships:
      - {name: Tug, position: [20, 3], velocity: [-3, -1], burn: [2, -0.5]}
