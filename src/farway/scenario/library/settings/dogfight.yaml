name: dogfight
about: A fighter each. Get on a tail, or break off to get someone off your wingman's.
options:
  tracks:
    Deflector: {boxes: 2, absorbs: true, look: shield}
    Strain: {boxes: 3, regains: 1, look: heat}
  orders:
    - name: Get on its tail
      station: pilot
      skill: Pilot
      target: enemy
      against: Pilot
      range: 2
      effects: [{moves: attack, by: edge, helps: giver}, {moves: weapon, by: 1, helps: giver}]
      costs: {Strain: 1}
      says: swings in close behind {target}
    - name: Cut across its nose
      station: pilot
      skill: Pilot
      target: enemy
      against: 2
      range: 2
      effects: [{moves: attack, by: -edge}, {moves: weapon, by: -1}]
      costs: {Strain: 1}
      says: cuts across the nose of {target}
      text: It spoils its shots at your wingmen too
    - {name: Jink, effects: [{moves: defend, by: edge}, {moves: defend, by: 1}], costs: {Strain: 2}}
    - {name: Full defense, remove: true}
    - name: Angle the deflector
      station: engineer
      skill: Engineering
      against: 1
      clears: {Deflector: 2}
      says: angles the deflector
    - {name: Line up, remove: true}
    - {name: Power to the screens, remove: true}
    - {name: Demand surrender, remove: true}
hulls:
  - name: Starfighter
    about: Two actions an exchange, one to fly and one to fire
    fate:
      size: -1
      sensors: 2
      stress: 2
      actions: 2
      aspects: [Answers to a Touch]
      weapons:
        - {name: Wing cannon, kind: beam, rating: 1}
        - {name: Seeker, kind: missile, rating: 2, ammo: 1, blast: true}
    vectors: {thrust: 4, delta_v: 36, signature: 1}
  - name: Ion fighter
    about: Leaves them alive and helpless, for a wingman to finish
    fate:
      size: -1
      sensors: 2
      stress: 3
      actions: 2
      aspects: [Older Than Its Pilot]
      weapons:
        - {name: Nose cannon, kind: beam, rating: 1}
        - name: Ion gun
          kind: beam
          harmless: true
          marks: {Deflector: 2, Strain: 1}
          on_hit: [{moves: defend, by: -1}, {moves: attack, by: -1}]
    vectors: {thrust: 3, delta_v: 36, signature: 1}
  - name: Swarm fighter
    about: No deflector, and never alone
    fate:
      size: -1
      sensors: 2
      stress: 1
      consequences: none
      tracks: {Deflector: 0}
      aspects: [There Is Always Another]
      weapons: [{name: Chin guns, kind: beam, rating: 1}]
    vectors: {thrust: 4, delta_v: 30, signature: 1}
