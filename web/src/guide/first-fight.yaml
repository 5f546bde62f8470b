title: Your first fight
system: zones
intro: A lone pirate has picked the wrong patrol boat.
options: { bands: 8 }
sides:
  - name: Patrol
    control: players
    ships:
      - name: Lantern
        class: Patrol boat
        zone: 5
        skills: { Pilot: 3, Shoot: 4, Notice: 3, Engineering: 2 }
        fate: 2
        aspects: [Never Far from Trouble]
        stress: 3
        consequences: [mild, moderate, severe]
        weapons:
          - { name: Laser, kind: beam, rating: 2 }
  - name: Pirates
    control: rookie
    ships:
      - name: Rust Bucket
        class: Raider
        zone: 8
        skills: { Pilot: 2, Shoot: 3, Notice: 1 }
        fate: 0
        stress: 3
        consequences: [mild, moderate]
        weapons:
          - { name: Scrap cannon, kind: beam, rating: 1 }
