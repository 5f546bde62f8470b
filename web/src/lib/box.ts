/** A rectangle, in pixels. */
export type Box = { x: number; y: number; width: number; height: number };

/** The style that puts a positioned element there. */
export const boxed = ({ x, y, width, height }: Box) =>
  `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
