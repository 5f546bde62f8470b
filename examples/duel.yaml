title: Duel at the terminator
system: vectors
intro: Two rivals fall toward each other, bow to bow. Whoever brakes first shows their hand.
aspects: [Glare off the Planet's Rim]
sides:
  - name: Free Worlds
    control: players
    briefing: They are built for a knife fight. Keep them at a distance.
    ships:
      - name: Long Patience
        class: Gun frigate
        position: [-21, -3]
        speed: Good
        heading: 85
        thrust: 2
        delta_v: 22
        aspects: [Built Around One Gun]
        stress: 4
        consequences: [mild, moderate, severe]
        crew:
          - name: Ines Okoro
            station: pilot
            skills: {Pilot: 3, Notice: 3}
            fate: 2
            aspects: [{name: Never Flinches First, trouble: Breaking away would look like fear}]
          - name: Tam Reyes
            station: gunner
            skills: {Shoot: 4, Engineering: 2}
            fate: 2
          - {name: Bo Lindgren, station: engineer, skills: {Engineering: 4, Medicine: 2}, fate: 2}
          - {name: Sana Mirza, station: sensors, skills: {Notice: 4, Command: 3}, fate: 2}
        weapons:
          - {name: Keel railgun, kind: spinal, rating: 2}
          - {name: Dorsal laser, kind: beam, rating: 2}
          - {name: Flak mount, kind: point_defense}
  - name: Regency
    control: veteran
    briefing: You are fast, and built for a knife fight. Get in close.
    fate: 2
    ships:
      - name: Red Errand
        class: Strike frigate
        position: [21, 4]
        speed: Great
        heading: 258
        thrust: 4
        delta_v: 22
        armor: 1
        aspects: [Knife Fighter]
        stress: 4
        consequences: [mild, moderate, severe]
        crew:
          - {name: Helmsman Roke, station: pilot, skills: {Pilot: 3, Notice: 2}}
          - {name: Gunner Hale, station: gunner, skills: {Shoot: 4, Engineering: 2}}
          - {name: Chief Adair, station: engineer, skills: {Engineering: 3, Notice: 2}}
          - {name: Captain Voss, station: captain, skills: {Command: 4, Notice: 3}}
        weapons:
          - {name: Beam battery, kind: beam, rating: 3}
          - {name: Missile cells, kind: missile, rating: 2, ammo: 2}
