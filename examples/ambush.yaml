title: Cold passage
system: vectors
intro: The way to Tollgate Station runs through a field of drifting ice.
aspects: [Drifting Ice]
places:
  - {name: Tollgate Station, position: [44, 0], radius: 4}
sides:
  - name: Raiders
    control: players
    briefing: >-
      You lie cold among the ice. The ore hauler and its escort have not seen you yet. A burn, a shot
      or a launch will light you up.
    ships:
      - name: Cold Comfort
        class: Raider
        position: [4, 7]
        silent: true
        signature: -1
        thrust: 3
        delta_v: 24
        skills: {Pilot: 3, Shoot: 4, Notice: 2, Engineering: 2}
        fate: 3
        aspects: [Painted Blacker Than Space]
        drones: {decoy: 2, sensor: 1}
        weapons:
          - {name: Cutting beam, kind: beam, rating: 2}
          - {name: Torpedo, kind: torpedo, rating: 4, ammo: 2}
      - name: Second Thought
        class: Raider
        position: [10, -8]
        silent: true
        signature: -1
        thrust: 3
        delta_v: 24
        skills: {Pilot: 4, Shoot: 3, Notice: 3}
        fate: 3
        aspects: [More Nerve Than Armor]
        drones: {decoy: 2}
        weapons:
          - {name: Pulse laser, kind: beam, rating: 1}
          - {name: Missile pod, kind: missile, rating: 2, ammo: 3}
  - name: Ore Line
    control: veteran
    fate: 5
    goal: {reach: Tollgate Station}
    briefing: Bring the Patient Ox and her nickel in to Tollgate. The scopes are clear so far.
    ships:
      - name: Patient Ox
        class: Ore hauler
        vip: true
        size: 1
        position: [-26, 0]
        speed: Fair
        heading: 90
        thrust: 0.5
        delta_v: 2
        actions: 1
        skills: {Pilot: 2, Shoot: 2, Engineering: 3}
        aspects: [Ten Thousand Tons of Nickel]
        stress: 4
        consequences: [mild, moderate, severe]
        weapons:
          - {name: Rock breaker, kind: point_defense}
      - name: Vigilant
        class: Escort
        position: [-23, 3]
        speed: Fair
        heading: 90
        thrust: 2
        delta_v: 10
        skills: {Pilot: 3, Shoot: 3, Notice: 3}
        aspects: [Sleeps With One Eye Open]
        weapons:
          - {name: Beam turret, kind: beam, rating: 2}
          - {name: Missile rack, kind: missile, rating: 2, ammo: 4}
