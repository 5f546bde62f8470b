format: 1
name: Quick Penny
about: Courier
chase:
  class: Courier
  drive: 18
  vitality: 16
  armor: 2
  weapons: [{name: Dorsal turret, damage: 5, ammo: 6}]
  crew:
    - {name: Inés, station: pilot, skills: {Pilot: 15, Notice: 12}}
    - {name: Tomasz, station: gunner, skills: {Shoot: 13}}
    - {name: Wei, station: engineer, skills: {Engineering: 14}}
