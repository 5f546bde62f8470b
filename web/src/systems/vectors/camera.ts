/** Which part of the diagram is on the screen. */
import type { Box } from "../../lib/box";
import { apart, clamp, minus, mix, plus, type XY } from "./arrows";

export interface Camera {
  /** The point of the diagram at the middle of the screen. */
  centre: XY;
  /** Pixels to a unit. */
  scale: number;
}

/** A camera on a screen of some size. */
export class Lens {
  constructor(
    readonly camera: Camera,
    readonly size: XY,
  ) {}

  get scale() {
    return this.camera.scale;
  }

  /** An arrow of the diagram, in pixels. */
  stretch([east, north]: XY): XY {
    return [east * this.scale, -north * this.scale];
  }

  at(spot: XY): XY {
    return plus(this.stretch(minus(spot, this.camera.centre)), mix([0, 0], this.size, 0.5));
  }

  under([x, y]: XY): XY {
    const [right, down] = [x - this.size[0] / 2, y - this.size[1] / 2];
    return plus(this.camera.centre, [right / this.scale, -down / this.scale]);
  }

  /** The camera that puts a spot of the diagram at a pixel. */
  pinning(spot: XY, pixel: XY, scale = this.scale): Camera {
    const zoomed = new Lens({ centre: spot, scale: clamp(scale, 0.001, 1500) }, this.size);
    return { ...zoomed.camera, centre: plus(spot, minus(spot, zoomed.under(pixel))) };
  }

  /** A round number of units that is at least so many pixels long. */
  step(pixels: number): number {
    const power = 10 ** Math.floor(Math.log10(pixels / this.scale));
    return power * ([1, 2, 5].find((times) => power * times * this.scale >= pixels) ?? 10);
  }
}

const LEAST_SPAN = 12;

function corners(spots: XY[]): [XY, XY] {
  const [xs, ys] = [0, 1].map((axis) => (spots.length ? spots.map((spot) => spot[axis]) : [0]));
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

function framing(spots: XY[], room: Box, size: XY): Camera {
  const [low, high] = corners(spots);
  const [wide, tall] = minus(high, low).map((span) => Math.max(span, LEAST_SPAN));
  const scale = Math.min(Math.max(room.width, 60) / wide, Math.max(room.height, 60) / tall);
  const middle: XY = [room.x + room.width / 2, room.y + room.height / 2];
  return new Lens({ centre: low, scale }, size).pinning(mix(low, high, 0.5), middle);
}

/** All of the action, and the scenery too unless that would shrink the action to a knot. */
export function fit(action: XY[], scenery: XY[], room: Box, size: XY): Camera {
  const [whole, tight] = [[...action, ...scenery], action].map((one) => framing(one, room, size));
  const knot = apart(...corners(action)) * whole.scale < Math.min(room.width, room.height) / 2.5;
  return knot && tight.scale > whole.scale * 1.5 ? tight : whole;
}

export const glide = (from: Camera, to: Camera) => (t: number) => ({
  centre: mix(from.centre, to.centre, t),
  scale: 1 / ((1 - t) / from.scale + t / to.scale),
});
