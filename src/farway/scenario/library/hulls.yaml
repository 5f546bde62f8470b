# Farway's hulls, smallest first. `fate` serves zones and vectors alike.
- name: Fighter
  about: One seat, one gun, and thrust to spare
  fate:
    size: -1
    sensors: 2
    stress: 2
    consequences: [mild]
    aspects: [Turns on a Coin]
    weapons:
      - {name: Pulse gun, kind: beam, rating: 2}
      - {name: Wing missiles, kind: missile, rating: 2, ammo: 2}
  vectors: {thrust: 4, delta_v: 16}
  chase: {drive: 21, vitality: 5, armor: 1, weapons: [{name: Pulse gun, damage: 2}]}
- name: Bomber
  about: Carries a big ship's torpedoes, and little else
  fate:
    size: -1
    sensors: 2
    stress: 3
    consequences: [mild]
    aspects: [One Good Run]
    weapons:
      - {name: Tail gun, kind: beam, rating: 1}
      - {name: Torpedo cradle, kind: torpedo, rating: 6, ammo: 2}
  vectors: {thrust: 3, delta_v: 16}
  chase: {drive: 18, vitality: 6, armor: 1, weapons: [{name: Torpedo cradle, damage: 4}]}
- name: Turret
  about: A gun that cannot run; put it on a station, a moon or a great ship
  fate:
    fixed: true
    size: 0
    defense: 1
    stress: 2
    consequences: [mild]
    aspects: [Never Blinks]
    weapons:
      - {name: Twin lasers, kind: beam, rating: 2}
      - {name: Close-in gun, kind: point_defense}
  vectors: {thrust: 0, delta_v: 0}
- name: Courier
  about: Built to arrive first, not to fight
  fate:
    size: 0
    stress: 2
    aspects: [More Tank Than Ship]
    weapons:
      - {name: Chase laser, kind: beam, rating: 1}
  vectors: {thrust: 3, delta_v: 32, signature: -1, drones: {decoy: 1}}
  chase: {drive: 19, vitality: 8, armor: 1, weapons: [{name: Chase laser, damage: 2}]}
- name: Freighter
  about: A tramp trader, and a home for a crew of heroes
  fate:
    size: 0
    sensors: 2
    consequences: [mild, moderate, severe]
    aspects: [Patched in Every Port]
    weapons:
      - {name: Cutting laser, kind: beam, rating: 1}
      - {name: Debris gun, kind: point_defense}
  vectors: {thrust: 2, delta_v: 24}
  chase: {drive: 15, vitality: 14, armor: 3, weapons: [{name: Cutting laser, damage: 3}]}
- name: Bulk hauler
  about: Vast, slow and nearly unarmed; the thing to escort
  fate:
    size: 1
    sensors: 2
    aspects: [A Kilometer of Cargo]
    weapons:
      - {name: Debris gun, kind: point_defense}
  vectors: {thrust: 1, delta_v: 20, signature: 2}
  chase: {drive: 12, vitality: 24, armor: 3, weapons: [{name: Debris gun, damage: 2}]}
- name: Cutter
  about: A customs or pirate boat, made to grapple and board
  fate:
    size: 0
    marines: 2
    aspects: [Heave To]
    weapons:
      - {name: Bow laser, kind: beam, rating: 2}
      - {name: Grapple, kind: tractor}
  vectors: {thrust: 3, delta_v: 20}
  chase: {drive: 18, vitality: 10, armor: 2, weapons: [{name: Bow laser, damage: 3}]}
- name: Prowler
  about: Sees far, runs cold and strikes from hiding
  fate:
    size: 0
    sensors: 4
    aspects: [A Hole in the Sky]
    weapons:
      - {name: Needle beam, kind: beam, rating: 1}
      - {name: Cold torpedoes, kind: torpedo, rating: 4, ammo: 3}
  vectors: {thrust: 2, delta_v: 22, signature: -2, drones: {decoy: 2, sensor: 1}}
  chase: {drive: 17, vitality: 10, armor: 2, weapons: [{name: Needle beam, damage: 4}]}
- name: Corvette
  about: The smallest true warship
  fate:
    size: 0
    armor: 1
    marines: 2
    aspects: [First to the Fight]
    weapons:
      - {name: Laser turret, kind: beam, rating: 2}
      - {name: Missile rack, kind: missile, rating: 3, ammo: 4}
      - {name: Close-in gun, kind: point_defense}
  vectors: {thrust: 3, delta_v: 22}
  chase: {drive: 17, vitality: 12, armor: 3, weapons: [{name: Laser turret, damage: 5}]}
- name: Frigate
  about: An escort with long sight and deep magazines
  fate:
    size: 1
    sensors: 4
    armor: 1
    marines: 3
    aspects: [Shepherd of Convoys]
    weapons:
      - {name: Laser battery, kind: beam, rating: 2}
      - {name: Missile cells, kind: missile, rating: 3, ammo: 6}
      - {name: Flak screen, kind: point_defense, rating: 1}
  vectors: {thrust: 2.5, delta_v: 26, drones: {sensor: 1}}
  chase: {drive: 17, vitality: 16, armor: 4, weapons: [{name: Laser battery, damage: 6}]}
- name: Destroyer
  about: Hunts ships larger than itself
  fate:
    size: 1
    sensors: 4
    armor: 2
    stress: 4
    consequences: [mild, moderate, severe]
    marines: 3
    aspects: [All Teeth]
    weapons:
      - {name: Heavy lasers, kind: beam, rating: 3}
      - {name: Torpedo tubes, kind: torpedo, rating: 5, ammo: 4}
      - {name: Flak screen, kind: point_defense, rating: 1}
  vectors: {thrust: 2.5, delta_v: 24, drones: {decoy: 1}}
  chase:
    drive: 16
    vitality: 20
    armor: 4
    weapons: [{name: Heavy lasers, damage: 6}, {name: Torpedo tubes, damage: 4}]
- name: Cruiser
  about: Flies alone, and is the law wherever it is
  fate:
    size: 2
    sensors: 4
    armor: 1
    stress: 4
    consequences: [mild, moderate, severe]
    marines: 5
    aspects: [Shows the Flag]
    weapons:
      - {name: Spinal lance, kind: spinal, rating: 4}
      - {name: Broadside lasers, kind: beam, rating: 3}
      - {name: Missile cells, kind: missile, rating: 3, ammo: 8}
      - {name: Flak screen, kind: point_defense, rating: 1}
      - {name: Tractor, kind: tractor}
  vectors: {thrust: 2, delta_v: 28, drones: {sensor: 2}}
  chase:
    drive: 16
    vitality: 28
    armor: 6
    weapons: [{name: Spinal lance, damage: 8}, {name: Broadside lasers, damage: 6}]
- name: Station
  about: A fort or a port, which stays where it is and takes a beating
  fate:
    fixed: true
    size: 2
    sensors: 4
    armor: 2
    stress: 4
    consequences: [mild, moderate, severe]
    marines: 4
    aspects: [Built to Last]
    weapons:
      - {name: Ring batteries, kind: beam, rating: 2}
      - {name: Missile silos, kind: missile, rating: 2, ammo: 6}
      - {name: Flak screen, kind: point_defense, rating: 1}
  vectors: {thrust: 0, delta_v: 0}
- name: Dreadnought
  about: A fleet's reason for being; run from it
  fate:
    size: 3
    sensors: 5
    armor: 2
    stress: 4
    consequences: [mild, moderate, severe]
    marines: 8
    aspects: [Blots Out the Stars]
    weapons:
      - {name: Siege lance, kind: spinal, rating: 6}
      - {name: Main battery, kind: beam, rating: 5}
      - {name: Missile decks, kind: missile, rating: 5, ammo: 12}
      - {name: Flak curtain, kind: point_defense, rating: 2}
      - {name: Tractor, kind: tractor}
  vectors: {thrust: 1.5, delta_v: 28, drones: {sensor: 2}}
  chase:
    drive: 15
    vitality: 42
    armor: 8
    weapons: [{name: Siege lance, damage: 11}, {name: Main battery, damage: 8}]
