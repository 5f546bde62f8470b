title: Through the Boneyard
system: zones
intro: The only way to the jump point lies through a field of dead warships.
notes: The patrol wants the passenger, and will take a bribe once it is hurt.
places:
  - {name: The Boneyard, kind: debris, zones: [5, 7], aspects: [Tumbling Hulks]}
  - {name: Jump point, kind: gate, zone: 10}
clocks:
  - {name: Cold jump, boxes: 8, ship: Halcyon, skill: Engineering, difficulty: Great, then: escape}
sides:
  - name: Crew
    control: players
    goal: {reach: Jump point}
    briefing: An old friend is three exchanges out, if she got your message.
    ships:
      - name: Halcyon
        hull: Freighter
        zone: 3
        aspects: [She Always Gets Us Home, {name: False Hold, fits: [command], secret: true}]
        crew:
          - {name: Wren, station: pilot, skills: {Pilot: 4, Notice: 2}, fate: 3, aspects: [Flies by Ear]}
          - {name: Osei, station: mechanic, skills: {Engineering: 4, Notice: 1}, fate: 3, aspects: [{name: Talks to Engines, trouble: He stops to listen to a noise that nobody else hears}]}
          - {name: Marta, station: captain, skills: {Rapport: 4, Will: 3, Shoot: 2}, fate: 3, aspects: [{name: Owes Everyone, trouble: A creditor picks this moment to call}]}
          - {name: Bram, station: gunner, skills: {Shoot: 4, Fight: 3}, fate: 3, aspects: [{name: Paid by the Shot, trouble: He fires before he is told to}]}
          - {name: Ilya, station: doctor, skills: {Medicine: 4, Notice: 3}, fate: 3, aspects: [{name: Struck Off, trouble: The old mistake is about to happen again}]}
  - name: Friends
    control: veteran
    goal: {protect: Halcyon}
    ships:
      - {name: Late Again, hull: Courier, zone: 9, arrives: 3}
  - name: Patrol
    control: veteran
    goal: board
    fate: 5
    ships:
      - name: Warrant
        hull: Frigate
        training: elite
        zone: 2
        marines: 2
        skills: {Fight: 4, Will: 2}
        weapons: [{name: Ion lance, kind: beam, rating: 2, range: [1, 3], defend: Engineering}, tractor]
      - {name: Writ, hull: Cutter, training: veteran, zone: 2}
      - {name: Summons, hull: Cutter, training: veteran, zone: 8}
