/** Changing the picture of a ship or, with `crew`, of one of its characters. */
import { notices } from "../../lib/notices.svelte";
import type { Play } from "../../lib/play.svelte";

const SIDE = 320;

export const mayChange = (play: Play, ship: number, crew: number | null) =>
  play.gm || play.update.you.pictures.some((own) => own[0] === ship && own[1] === crew);

/** The picture as the browser shows it, upright and in sRGB, with none of the file's metadata. */
async function shrunk(file: File): Promise<string> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) });
  }).finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingQuality: "high" });
  context.drawImage(image, 0, 0, width, height);
  // Safari cannot write WebP, and gives a PNG.
  return canvas.toDataURL("image/webp").split(",")[1];
}

/** With no file, the picture is removed. */
export async function change(play: Play, ship: number, crew: number | null, file?: File) {
  const picture = file && (await shrunk(file).catch(() => null));
  if (picture === null) notices.fail("This browser cannot show that file as a picture.");
  else await play.link.ask({ type: "GivePicture", ship, crew, picture });
}
