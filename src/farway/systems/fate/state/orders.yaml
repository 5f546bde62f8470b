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
- name: Rally
  kind: repel
  skill: Fight
  effects: [{moves: board, by: edge, label: Rallied}]
  says: rallies the fighters
  fails: they hang back
  icon: repel
