format: 1
name: Marigold
about: Tramp freighter
fate:
  class: Tramp freighter
  sensors: 2
  aspects:
    - Held Together by Stubbornness
    - {name: Smuggler's Hold, fits: [scan, board]}
  stress: 3
  consequences: [mild, moderate, severe]
  weapons:
    - {name: Mining laser, kind: beam, rating: 1}
    - {name: Debris gun, kind: point_defense}
  crew:
    - name: Inés
      station: pilot
      skills: {Pilot: Great, Notice: Fair}
      fate: 3
      aspects: [Never Met a Gap Too Narrow]
    - name: Tomasz
      station: gunner
      skills: {Shoot: 3, Notice: 1}
      fate: 3
      stunts:
        - name: Rock Breaker
          skill: Shoot
          action: attack
          weapon: point_defense
          bonus: 2
    - name: Wei
      station: engineer
      skills: {Engineering: +4, Notice: +3}
      fate: 3
    - name: Odile
      station: captain
      skills: {Rapport: 4, Will: 3, Fight: 2}
      fate: 3
      aspects: [Gave Her Word]
    - name: Doc Amadi
      station: medic
      skills: {Medicine: 4, Notice: 2}
      fate: 3
