"""One character, written as each program and version writes it."""

SKILLS = {"Drive": 4, "Shoot": 3, "Notice": 2, "Lore": -1}
ASPECTS = ["Smuggler & Saint", "Owes Everyone", "Loves Zoë", "Never Lands Twice"]
STUNTS = [
    {"name": "Slingshot", "text": "+2 near a planet"},
    {"name": "Cold Eye", "text": "Ignore one boost"},
]


def block(kind, label, value, **meta):
    return {"type": kind, "label": label, "value": value, "meta": meta}


def sections(aspects="Aspects", stunts="Stunts &amp; Extras", skills=SKILLS):
    slots = ["High Concept", "Trouble", "Other Aspect", "Other Aspect"]
    boxes = [{"label": "1", "checked": True}, {"label": "2", "checked": False}]
    held = {
        aspects: [
            block("Text", slot, f"{text.replace('&', '&amp;')}<br>")
            for slot, text in zip(slots, ASPECTS, strict=True)
        ],
        stunts: [
            block("Text", "Stunt #1", "<b>Slingshot:</b> +2 near a planet"),
            block("Text", "Cold Eye", "Ignore one boost"),
            block("Text", "Stunt #3", ""),
        ],
        "Other": [block("Text", "Notes", "Born on Ceres")],
        "Counters": [
            block("PointCounter", "Credits", "40", isMainPointCounter=True),
            block("PointCounter", "Fate Points", "2", max="3"),
        ],
        "Stress": [block("SlotTracker", "Physical", boxes)],
        "Harm": [block("Text", "Mild", "Bruised Ribs", checked=False)],
        "Skills": [block("Skill", name, str(rank)) for name, rank in skills.items()]
        + [block("Skill", "Will", "")],
    }
    return [{"label": label, "blocks": blocks} for label, blocks in held.items()]


def fari(version=6, parts=None, name="Inés"):
    parts = sections() if parts is None else parts
    page = {
        6: {"rows": [{"columns": [{"sections": parts[:2]}, {"sections": parts[2:]}]}]},
        4: {"sections": {"left": parts[:2], "right": parts[2:]}},
        3: {"sections": parts},
    }[version]
    return {"fariType": "character", "name": name, "version": 1, "pages": [page]}


def old_fari():
    return {
        "name": "Inés",
        "skills": [{"name": name, "value": str(rank)} for name, rank in SKILLS.items()],
        "aspects": [{"name": "Aspect", "value": text} for text in ASPECTS],
        "stunts": [{"name": one["name"], "value": one["text"]} for one in STUNTS],
        "consequences": [{"name": "Mild", "value": "Bruised Ribs"}],
        "stressTracks": [{"name": "Physical", "value": [{"checked": True}, {"checked": False}]}],
        "notes": "Born on Ceres",
        "fatePoints": 2,
        "refresh": 3,
    }


def foundry(key="system", **more):
    body = {
        "skills": {f"c2s{n}": {"name": k, "rank": v} for n, (k, v) in enumerate(SKILLS.items())},
        "aspects": {str(n): {"name": "Aspect", "value": v} for n, v in enumerate(ASPECTS)},
        "stunts": {
            one["name"]: {"name": one["name"], "description": f"<p>{one['text']}</p>"}
            for one in STUNTS
        },
        "tracks": {
            "a": {"name": "Physical", "enabled": True, "boxes": 4, "box_values": [True, False]},
            "b": {"name": "Mild", "aspect": {"name": "Bruised Ribs"}, "harm_can_absorb": 2},
            "c": {"name": "Switched Off", "enabled": False, "box_values": [True]},
        },
        "details": {
            "fatePoints": {"current": 2, "refresh": 3},
            "notes": {"value": "Born on Ceres"},
        },
    }
    return {"name": "Inés", "type": "fate-core-official", key: body | more}
