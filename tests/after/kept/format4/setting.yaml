format: 1
name: My line-of-battle
about: "Great ships behind Shields, with a small store of Power that every station wants."
options:
  tracks:
    Shields: {boxes: 4, absorbs: true, look: shield}
    Power: {boxes: 4, regains: 1, look: power}
  orders:
    - name: Raise shields
      station: engineer
      skill: Engineering
      clears: {Shields: 3}
      costs: {Power: 1}
      group: power
      says: brings the shields back up
    - name: Power to the guns
      effects: [{moves: weapon, by: edge}, {moves: weapon, by: 1}]
      costs: {Power: 1}
    - name: Push the reactor
      station: engineer
      skill: Engineering
      clears: {Power: 3}
      group: power
      says: pushes the reactor
    - name: Find the frequency
      station: sensors
      skill: Notice
      target: enemy
      against: Engineering
      range: 2
      marks: {Shields: 2}
      costs: {Power: 1}
      says: "finds the shield frequency of {target}"
    - name: Turn the strong side
      station: pilot
      skill: Pilot
      against: 1
      effects: [{moves: armor, by: edge}]
      says: turns the strongest shield to the enemy
    - name: Take it from life support
      station: captain
      skill: Command
      clears: {Power: 3}
      uses: 2
      says: "has the lights put out, and the heating with them"
    - name: All batteries
      station: captain
      skill: Command
      effects: [{moves: attack, by: edge}, {moves: weapon, by: 1}]
      costs: {Power: 1}
      says: gives the word to all batteries
    - name: Rotate the shields
      station: captain
      skill: Command
      clears: {Shields: 2}
      costs: {Power: 1}
      says: has the shields rotated
    - {name: Direct, uses: 2}
    - {name: Power to the screens, remove: true}
    - {name: Jink, effects: [{moves: defend, by: edge}], against: 1, uses: 5}
hulls:
  - name: Survey cruiser
    about: "Sent to look, and able to stay and argue"
    fate:
      size: 1
      sensors: 4
      tracks: {Shields: 5, Power: 5}
      marines: 3
      aspects: [Far From Any Yard]
      weapons:
        - {name: Beam array, kind: beam, rating: 2}
        - {name: Overload pulse, kind: beam, rating: 4, costs: {Power: 2}}
        - name: Torpedo tube
          kind: torpedo
          rating: 3
          ammo: 2
          ignores: [Shields]
    vectors: {thrust: 2, delta_v: 30}
  - name: Warbird
    about: Its first volley is meant to be its last
    fate:
      size: 1
      tracks: {Shields: 3}
      marines: 4
      aspects: [Strikes First]
      weapons:
        - {name: Disruptors, kind: beam, rating: 3, costs: {Power: 1}}
        - name: Leech beam
          kind: beam
          marks: {Power: 2, Shields: 1}
          harmless: true
        - {name: Plasma bolts, kind: missile, rating: 2, ammo: 3}
    vectors: {thrust: 3, delta_v: 24}
  - name: Orbital fort
    about: "Deep shields, and nowhere to go"
    fate:
      fixed: true
      size: 1
      defense: 2
      armor: 1
      tracks: {Shields: 8}
      consequences: [mild, moderate, severe]
      marines: 4
      aspects: [Holds the High Orbit]
      weapons: [{name: Fort batteries, kind: beam, rating: 2, range: [0, 1]}]
    vectors: {thrust: 0, delta_v: 0}
