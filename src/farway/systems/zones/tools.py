"""Drawing a map on the editor's board."""

from farway.scenario.editor.changes import changed
from farway.scenario.editor.draft import Draft, refusal
from farway.systems.zones.editing.maps import BeginMap, Link, PutZone
from farway.table.tools import Tool
from farway.table.tools.editor import EditorDraft, shown


class DrawMap(Tool[EditorDraft], frozen=True):
    text: str
    stroke: BeginMap | PutZone | Link

    def run(self) -> EditorDraft:
        if (draft := Draft(self.text)).scenario.system != "zones":
            raise refusal("Only range zones have a map.")
        return shown(changed(draft, self.stroke))
