title: Six courses, as the observer reads them
system: vectors
sides:
  - name: Us
    ships:
      - {name: Observer, position: [0, 0], velocity: [0, 3]}
  - name: Them
    ships:
      - {name: Parallel, position: [7, 0], velocity: [0, 3]}
      - {name: Intercept, position: [-9, -8], velocity: [5, 7], burn: [-1.25, -1]}
      - {name: Collision, position: [-18, 9], velocity: [6, 0]}
      - {name: Converging, position: [21, -5], velocity: [-3, 6]}
      - {name: Escape, position: [1, 9], velocity: [1, 5]}
      - {name: Diverging, position: [13, 8], velocity: [5, 4]}
