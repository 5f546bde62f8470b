/** Making a picture small enough for the table to keep. */
import { notices } from "./notices.svelte";

/** The table's limit of 440 kB, in base 64. */
const MOST = 586_000;

async function drawn(file: File, side: number): Promise<string> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) });
  }).finally(() => URL.revokeObjectURL(image.src));
  for (let scale = Math.min(1, side / Math.max(image.width, image.height)); ; scale *= 0.75) {
    const [width, height] = [image.width, image.height].map((n) => Math.round(n * scale) || 1);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingQuality: "high" });
    context.drawImage(image, 0, 0, width, height);
    // Safari cannot write WebP, and gives a PNG.
    const data = canvas.toDataURL("image/webp").split(",")[1];
    if (data.length <= MOST) return data;
  }
}

/** The picture as the browser shows it, upright and in sRGB, with none of the file's metadata.
 * It is null, and the person is told, if the file is not a picture. */
export const shrunk = (file: File, side: number) =>
  drawn(file, side).catch(() => {
    notices.fail("This browser cannot show that file as a picture.");
    return null;
  });
