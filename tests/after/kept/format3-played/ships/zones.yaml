format: 1
name: Bramble
about: Tramp freighter
fate:
  class: Tramp freighter
  sensors: 2
  armor: 1
  stress: 4
  marines: 1
  consequences: [mild, moderate, severe]
  aspects:
    - Held Together by Stubbornness
    - {name: Smuggler's Hold, fits: [scan, board], secret: true}
  stunts: [{name: Overbuilt Thrusters, skill: Pilot, action: overcome, bonus: 1}]
  weapons:
    - {name: Long Tom, kind: spinal, rating: 3}
    - {name: Missile rack, kind: missile, rating: 2, ammo: 5}
    - {name: Debris gun, kind: point_defense}
    - {name: Tow line, kind: tractor}
  crew:
    - name: Inés
      station: pilot
      skills: {Pilot: 4, Notice: 2}
      fate: 1
      aspects: [Never Met a Gap Too Narrow]
      stunts: [{name: Gut Feeling, text: "Once a fight, she knows."}]
    - name: Tomasz
      station: gunner
      skills: {Shoot: 3, Notice: 1}
      fate: 3
      refresh: 4
      aspects: [Counts Every Round]
      stunts:
        - {name: Old Friends, skill: Shoot, action: attack, weapon: Long Tom}
        - name: Rock Breaker
          skill: Shoot
          action: attack
          weapon: point_defense
    - name: Wei
      station: engineer
      skills: {Engineering: 4, Notice: 3}
      fate: 2
    - name: Odile
      station: captain
      skills: {Rapport: 4, Will: 3}
      fate: 5
      aspects: [Gave Her Word]
