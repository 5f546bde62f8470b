format: 1
name: Marigold
about: Tramp freighter
fate:
  class: Tramp freighter
  aspects:
    - {name: Held Together by Stubbornness}
    - {name: Smuggler's Hold, fits: [scan, board]}
  sensors: 2
  stress: 3
  consequences: [mild, moderate, severe]
  crew:
    - name: Inés
      id: Inés
      station: pilot
      skills: {Pilot: 4, Notice: 2}
      fate: 3
      aspects:
        - name: Never Met a Gap Too Narrow
          trouble: She takes the gap even when there is a safer way
    - name: Tomasz
      id: Tomasz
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
      id: Wei
      station: engineer
      skills: {Engineering: 4, Notice: 3}
      fate: 3
    - name: Odile
      id: Odile
      station: captain
      skills: {Rapport: 4, Will: 3, Fight: 2}
      fate: 3
      aspects: [{name: Gave Her Word, trouble: She will not leave the witness's side}]
    - name: Doc Amadi
      id: Doc Amadi
      station: medic
      skills: {Medicine: 4, Notice: 2}
      fate: 3
  weapons:
    - {name: Mining laser, id: Mining laser, kind: beam, rating: 1}
    - {name: Debris gun, id: Debris gun, kind: point_defense}
chase:
  class: Tramp freighter
  drive: 15
  vitality: 14
  armor: 3
  crew:
    - {name: Inés, id: Inés, station: pilot, skills: {Pilot: 16, Notice: 12}}
    - name: Tomasz
      id: Tomasz
      station: gunner
      skills: {Shoot: 14, Notice: 10}
    - name: Wei
      id: Wei
      station: engineer
      skills: {Engineering: 16, Notice: 14}
    - name: Odile
      id: Odile
      station: captain
      skills: {Rapport: 16, Will: 14, Fight: 12}
    - name: Doc Amadi
      id: Doc Amadi
      station: medic
      skills: {Medicine: 16, Notice: 12}
  weapons:
    - {name: Mining laser, id: Mining laser, damage: 3}
    - {name: Debris gun, id: Debris gun, damage: 2}
vectors: {thrust: 2.0, delta_v: 20.0}
