# Short, and with many kinds of question.
system: chase
options: {start: 28}
hazards: [{name: Ice, turn: 2, evasion: 4, damage: 2}]
sides:
  - name: Blue
    control: players
    role: quarry
    ships:
      - name: Kite
        drive: 15
        safety: 60
        weapons: [{name: Laser, damage: 2}]
        crew:
          - {name: Ana, station: pilot, skills: {Pilot: 13}}
          - {name: Bo, station: gunner, skills: {Shoot: 13}}
  - name: Red
    control: players
    role: hunter
    ships:
      - {name: Crow, drive: 16, skills: {Pilot: 13, Shoot: 12}, weapons: [{name: Dart, damage: 2}]}
