title: Three moons
system: zones
setting: line-of-battle
intro: The archive is on Calla. The short way passes the fort, and the long way passes through the rings. Its keepers have begun to wipe it.
map:
  - {name: Outer dark, next: [Approach], exit: true}
  - {name: Approach, next: [Brom, The rings]}
  - {name: Brom, next: [Calla]}
  - {name: The rings, next: [Ash]}
  - {name: Ash, next: [Calla]}
  - {name: Calla}
places:
  - {name: Ring ice, kind: asteroids, zone: The rings}
  - {name: The archive, kind: station, zone: Calla}
clocks:
  - {name: Copy the archive, boxes: 5, skill: Notice, difficulty: Good, at: The archive, side: Survey, then: {win: Survey}}
  - {name: Wipe the archive, boxes: 8, then: {win: Wardens}}
sides:
  - name: Survey
    ships:
      - name: Patient Inquiry
        hull: Survey cruiser
        zone: Outer dark
        crew:
          - {name: Okoro, station: captain, skills: {Command: 4, Will: 3}, fate: 3}
          - {name: Lise, station: pilot, skills: {Pilot: 4, Shoot: 2}, fate: 3}
          - {name: Tavi, station: engineer, skills: {Engineering: 4, Shoot: 3}, fate: 3}
          - {name: Marek, station: sensors, skills: {Notice: 4, Medicine: 2}, fate: 3}
  - name: Wardens
    control: veteran
    fate: 1
    ships:
      - {name: Fort Brom, hull: Orbital fort, zone: Brom}
      - {name: Warden, hull: Warbird, training: veteran, count: 2, zone: Ash, guards: The archive}
