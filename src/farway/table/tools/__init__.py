"""The routes behind the start page's tools.

Each module here has a FastAPI `router`, which is served to the GM alone at /api/tools/<name>/.
A route may raise `Refused`, `ScenarioError` or a msgspec error: the page is given the message.
The module's own Structs are added to the page's types.
"""

import msgspec
from fastapi import Response


def reply(value: object) -> Response:
    """Anything that msgspec encodes, as JSON."""
    return Response(msgspec.json.encode(value), media_type="application/json")
