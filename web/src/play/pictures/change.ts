/** Changing the picture of a ship or, with `crew`, of one of its characters. */
import type { Play } from "../../lib/play.svelte";
import { shrunk } from "../../lib/shrink";

const SIDE = 320;

export const mayChange = (play: Play, ship: number, crew: number | null) =>
  play.gm || play.update.you.pictures.some((own) => own[0] === ship && own[1] === crew);

/** With no file, the picture is removed. */
export async function change(play: Play, ship: number, crew: number | null, file?: File) {
  const picture = file && (await shrunk(file, SIDE));
  if (picture !== null) await play.link.ask({ type: "GivePicture", ship, crew, picture });
}
