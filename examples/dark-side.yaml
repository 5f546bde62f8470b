title: The dark side of Tethys
system: vectors
intro: The yard has stopped answering. Tethys fills half the sky.
places:
  - {name: Tethys, kind: moon, position: [0, 0]}
  - name: Ring fragments
    kind: asteroids
    position: [-5, 9]
    radius: 4
    aspects: [Tumbling Ice]
  - {name: Tethys Yard, kind: station, position: [14, -6], max_speed: 1}
clocks:
  - {name: The yard's air, boxes: 11, then: {win: Unknown}}
sides:
  - name: Navy
    control: players
    goal: board
    briefing: >-
      Whoever silenced the yard is still here, and has the codes to its air plant. Find them, stop
      their drive, and board them.
    ships:
      - name: Second Sunrise
        hull: Corvette
        position: [-17, -1]
        speed: Fair
        heading: 100
        marines: 3
        consequences: [mild, moderate, severe]
        crew:
          - {name: Adaeze, station: pilot, skills: {Pilot: 4, Notice: 2}, fate: 3}
          - {name: Lindqvist, station: gunner, skills: {Shoot: 4, Fight: 2}, fate: 3}
          - {name: Noor, station: engineer, skills: {Engineering: 4, Notice: 3}, fate: 3}
          - {name: Sergeant Paz, station: marine, skills: {Fight: 4, Command: 3, Notice: 2}, fate: 3}
  - name: Unknown
    control: veteran
    fate: 4
    briefing: Keep the moon between you until they are committed.
    ships:
      - name: No Name
        hull: Prowler
        training: elite
        position: [5, 0]
        orbit: Tethys
        silent: true
        marines: 4
        skills: {Fight: 4}
