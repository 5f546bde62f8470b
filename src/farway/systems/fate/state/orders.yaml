# The orders that give an edge (F15), and full defense (F10). `order.py` says what each key means.
- name: Jink
  skill: Pilot
  effects:
    - {moves: defend, skill: Pilot, by: edge, label: Jinking}
    - {moves: attack, by: -1, label: Firing while jinking}
  says: jinks
  fails: it is too predictable
  icon: jink
- name: Line up
  skill: Pilot
  target: enemy
  against: Pilot
  effects: [{moves: attack, by: edge, helps: giver, label: Lined up}]
  button: Line up on {target}
  says: lines up on {target}
  fails: it slides out of the sights
  icon: line_up
- name: Full defense
  rule: F10
  skill: Pilot
  rolled: false
  until: move
  effects:
    - {moves: roll, skill: Pilot, action: defend, by: full_defense}
    - {moves: attack, by: -full_defense}
  says: goes on full defense
  icon: screens
- name: Power to the drive
  kind: power_drive
  skill: Engineering
  group: power
  effects: [{moves: fly, by: edge}, {moves: thrust, by: edge}]
  says: sends power to the drive
  fails: the reactor has none to spare
  powers: drive
- name: Power to the guns
  kind: power_guns
  skill: Engineering
  group: power
  effects: [{moves: weapon, by: edge}]
  says: sends power to the guns
  fails: the reactor has none to spare
  powers: weapon
- name: Power to the screens
  kind: power_screens
  skill: Engineering
  group: power
  effects: [{moves: armor, by: edge}]
  says: sends power to the screens
  fails: the reactor has none to spare
  powers: screens
- name: Lock on
  kind: lock
  skill: Notice
  target: enemy
  against: Notice
  effects: [{moves: attack, by: edge, helps: side, label: Sensor lock}]
  button: Lock on to {target}
  says: locks on to {target}
  fails: the lock will not hold
  icon: lock
- name: Jam
  skill: Notice
  target: enemy
  against: Notice
  effects: [{moves: attack, by: -edge, label: Jammed}]
  says: jams {target}
  fails: it burns through the noise
  icon: jam
- name: Direct
  skill: Command
  target: crewmate
  effects: [{moves: roll, by: edge, label: Directed}]
  says: directs {mate}
  fails: it is lost in the din
  powers: crew
- name: Bluff
  skill: Command
  target: enemy
  against: Will
  effects:
    - {moves: fly, by: -edge, label: Bluffed}
    - {moves: command, action: defend, by: 1, lasting: true, label: Fooled before}
  says: bluffs {target}
  fails: it is not fooled
  icon: bluff
- name: Brace
  skill: Medicine
  until: hit
  effects: [{moves: armor, by: edge, label: Braced}]
  says: calls for all hands to brace
  fails: few of them hear
  icon: brace
# The fight aboard (F17).
- name: Hold a corridor
  kind: repel
  rule: F17
  skill: Fight
  effects: [{moves: board, by: edge, label: A corridor held}]
  says: holds a corridor
  fails: has to give ground
  icon: repel
- name: Covering fire
  rule: F17
  skill: Shoot
  boarding: true
  effects: [{moves: board, by: 1}]
  says: lays down covering fire
  fails: cannot get a clear shot
  icon: repel
- name: Seal bulkheads
  rule: F17
  skill: Engineering
  boarding: true
  effects: [{moves: board, by: 1, label: Bulkheads sealed}]
  says: seals the bulkheads
  fails: they are forced open
  icon: repel
- name: Track them
  rule: F17
  skill: Notice
  boarding: true
  effects: [{moves: board, by: 1, label: The enemy tracked}]
  says: tracks the enemy deck by deck
  fails: loses them in the smoke
  icon: repel
- name: Rally
  rule: F17
  skill: Command
  boarding: true
  effects: [{moves: board, by: 1, label: Rallied}]
  says: rallies the fighters
  fails: they hang back
  icon: repel
- name: Tend the wounded
  rule: F17
  skill: Medicine
  boarding: true
  effects: [{moves: board, by: 1, label: The wounded tended}]
  says: tends the wounded
  fails: there are too many
  icon: repel
- name: Throw the ship about
  rule: F17
  skill: Pilot
  boarding: true
  effects: [{moves: board, by: 1, label: The enemy thrown about}]
  says: throws the ship about
  fails: the enemy keep their feet
  icon: repel
