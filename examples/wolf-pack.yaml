title: Anything to declare
system: chase
intro: A customs cutter is already on the smugglers' tail.
hazards:
  - {name: Ore barges, turn: 2, evasion: 3, damage: 9}
  - {name: Minefield, turn: 5, evasion: 4, damage: 10}
  - {name: Slag cloud, turn: 8, evasion: 3, damage: 10}
sides:
  - name: Smugglers
    control: players
    role: quarry
    ships:
      - name: Plausible Denial
        class: Courier
        drive: 17
        safety: {rounds: 10}
        vitality: 16
        armor: 4
        weapons:
          - {name: Dorsal turret, damage: 5}
        crew:
          - {name: Ilse Varga, station: pilot, skills: {Pilot: 14, Notice: 15}}
          - {name: Old Tamsin, station: engineer, skills: {Engineering: 13}}
          - {name: Kofi Brandt, station: gunner, skills: {Shoot: 13}}
  - name: Customs
    control: veteran
    role: hunter
    goal: board
    briefing: The picket Small Print is closing too, running dark. The courier has not seen it.
    ships:
      - name: Due Diligence
        class: Cutter
        drive: 21
        start: long
        skills: {Pilot: 12, Engineering: 11, Shoot: 10}
        vitality: 12
        armor: 2
        weapons:
          - {name: Chase gun, damage: 3}
      - name: Small Print
        class: Picket
        drive: 21
        start: spot
        screen: [sand, buoy]
        limits: {energy: 10}
        skills: {Pilot: 12, Shoot: 11}
        vitality: 9
        armor: 1
        weapons:
          - {name: Needle beam, damage: 3}
