title: Through the Shoals
system: zones
intro: The long way to Haven is picketed. The short way is full of rocks.
places:
  - name: The Shoals
    kind: asteroids
    zones: [4, 6]
    hazard: {difficulty: Good, rating: 2}
    aspects: [Rocks the Size of Cathedrals]
  - {name: The Veil, kind: nebula, zone: 8, aspects: [Blinding Static]}
  - {name: Haven, kind: station, zone: 10}
clocks:
  - {name: The picket closes in, boxes: 12, then: {win: Syndicate}}
sides:
  - name: Couriers
    control: players
    goal: {reach: Haven}
    briefing: Nobody flies the Shoals as well as you do. Let them try.
    ships:
      - name: Small Mercy
        class: Courier
        zone: 3
        consequences: [mild, moderate]
        aspects: [Turns on a Coin]
        weapons:
          - {name: Tail gun, kind: beam, rating: 1}
        crew:
          - {name: Imre, station: pilot, skills: {Pilot: 4, Notice: 2}, fate: 2}
          - {name: Oyelaran, station: gunner, skills: {Shoot: 3, Notice: 2}, fate: 2}
          - {name: Tam, station: engineer, skills: {Engineering: 3, Notice: 1}, fate: 2}
  - name: Syndicate
    control: veteran
    fate: 5
    briefing: The courier must not reach Haven. One of you is waiting in the Veil.
    ships:
      - name: Bailiff
        class: Gunboat
        count: 2
        zone: 1
        skills: {Pilot: 2, Shoot: 2, Notice: 1}
        stress: 4
        aspects: [Paid by the Wreck]
        weapons:
          - {name: Autocannon, kind: beam, rating: 2}
          - {name: Missile pod, kind: missile, rating: 2, ammo: 1}
      - name: Last Word
        class: Gunboat
        zone: 8
        silent: true
        skills: {Pilot: 3, Shoot: 3, Notice: 2}
        stress: 4
        aspects: [Patient as a Debt]
        weapons:
          - {name: Lance, kind: beam, rating: 2}
