title: Thin air
system: chase
intro: The bailiffs want a ship back, and their tug is after it. There is no port to run to.
options: {start: 70}
sides:
  - name: Fugitives
    control: players
    role: quarry
    briefing: Your scrubbers are dead. Lose the bailiffs before the air is gone.
    ships:
      - name: Borrowed Time
        class: Yacht
        drive: 18
        limits: {air: 14}
        skills: {Pilot: 14, Engineering: 12, Notice: 11}
        vitality: 10
        armor: 2
  - name: Bailiffs
    control: veteran
    role: hunter
    goal: board
    ships:
      - name: Final Notice
        class: Tug
        drive: 15
        skills: {Pilot: 11, Shoot: 11}
        vitality: 14
        armor: 3
        weapons:
          - {name: Harpoon, damage: 3}
