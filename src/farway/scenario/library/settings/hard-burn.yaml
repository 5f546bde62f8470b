name: hard-burn
about: No shields. Guns and drives make Heat, and to shed it you must be easy to hit.
options:
  tracks:
    Heat: {boxes: 5, overflow: true, clears: underway, look: heat}
  orders:
    - name: Spread the radiators
      station: engineer
      skill: Engineering
      against: 1
      clears: {Heat: 3}
      effects: [{moves: defend, by: -1}]
      says: spreads the radiators
    - name: Dump coolant
      station: engineer
      skill: Engineering
      against: 0
      clears: {Heat: 4}
      uses: 1
      says: dumps the coolant overboard
    - name: Overcharge
      station: engineer
      skill: Engineering
      effects: [{moves: weapon, by: edge}, {moves: weapon, by: 1}]
      costs: {Heat: 1}
      says: overcharges the capacitors
    - name: Burn hard
      station: pilot
      skill: Pilot
      effects: [{moves: defend, by: edge}, {moves: fly, by: 1}, {moves: thrust, by: 1}]
      costs: {Heat: 1}
      says: throws the ship into a hard burn
    - name: Dazzle
      station: sensors
      skill: Notice
      target: enemy
      against: Notice
      range: medium
      uses: 4
      marks: {Heat: 2}
      says: plays the lidar over the radiators of {target}
    - name: All hands to the pumps
      station: captain
      skill: Command
      clears: {Heat: 2}
      says: sends all hands to the coolant pumps
    - name: Into the red
      station: captain
      skill: Command
      effects: [{moves: attack, by: edge}, {moves: weapon, by: 1}]
      costs: {Heat: 2}
      says: has the guns run into the red
    - name: Call the dodge
      station: captain
      skill: Command
      effects: [{moves: defend, by: edge}]
      says: calls the dodge
    - {name: Power to the guns, remove: true}
    - {name: Power to the screens, remove: true}
hulls:
  - name: Torch corvette
    about: A drive, a railgun and too little radiator
    fate:
      armor: 1
      marines: 2
      aspects: [Runs Hot]
      weapons:
        - {name: Railgun, kind: beam, rating: 3, costs: {Heat: 2}}
        - {name: Missile tubes, kind: missile, rating: 3, ammo: 3}
        - {name: Point-defense cannon, kind: point_defense, rating: 1}
    vectors: {thrust: 3, delta_v: 24}
  - name: Torch frigate
    about: Carries a lance that can be fired twice before it cooks the crew
    fate:
      size: 1
      armor: 1
      stress: 4
      marines: 3
      tracks: {Heat: 7}
      aspects: [Built Around the Gun]
      weapons:
        - {name: Keel lance, kind: spinal, rating: 4, costs: {Heat: 3}}
        - {name: Coilgun turret, kind: beam, rating: 1, costs: {Heat: 1}}
        - {name: Missile tubes, kind: missile, rating: 3, ammo: 4}
        - {name: Point-defense cannon, kind: point_defense, rating: 1}
    vectors: {thrust: 2, delta_v: 26}
  - name: Ice hauler
    about: Slow and barely armed, but its cargo soaks up any amount of heat
    fate:
      size: 1
      sensors: 2
      tracks: {Heat: 9}
      aspects: [Ten Thousand Tons of Ice]
      weapons: [{name: Cutting laser, kind: beam, rating: 1, costs: {Heat: 1}}]
    vectors: {thrust: 1, delta_v: 18}
