/** The burn that is being plotted, which the board and the prompt's controls share. */
import type { Table } from "../../lib/board";
import type { Course, Outlook, VectorBoard } from "../../lib/wire";
import type { XY } from "./arrows";

class Draft {
  #for = $state.raw<{ ask: string; burn: XY } | null>(null);
  /** The board's latest reading, which brings the plots on a contact that was tapped. */
  outlook = $state.raw<Outlook | null>(null);
  #course = $state.raw<{ ask?: string; course: Course | null } | null>(null);

  course(table: Table<VectorBoard>): Course | null {
    return this.#course && this.#course.ask === table.prompt?.id ? this.#course.course : null;
  }

  /** The course of the burn in hand, which pointing at a plot does not change. */
  drafted = $state.raw<Course | null>(null);

  /** Takes the table's answer to a peek. With nothing to read, that is a course alone. */
  hear(seen: Outlook | Course, ask: string | undefined, inHand: boolean) {
    this.outlook = seen.type === "Outlook" ? seen : null;
    this.#course = { ask, course: seen.type === "Outlook" ? seen.course : seen };
    if (inHand) this.drafted = this.#course.course;
  }

  burn(table: Table<VectorBoard>): XY | null {
    return this.#for && this.#for.ask === table.prompt?.id ? this.#for.burn : null;
  }

  set(table: Table<VectorBoard>, burn: XY | null) {
    this.#for = burn && table.prompt ? { ask: table.prompt.id, burn } : null;
    if (!burn) this.drafted = null;
  }
}

export const draft = new Draft();
