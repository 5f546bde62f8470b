/** The tokens in each zone, and the lines in which they stand. */
import type { Box } from "../../lib/box";
import type { Token, ZoneBoard } from "../../lib/wire";

export const keyOf = (token: Token): string =>
  `${token.kind === "last_seen" ? "was" : ""}${token.id}`;

export const partsOf = (host: Token, tokens: Token[]) =>
  host.kind === "ship" ? tokens.filter((token) => token.host === host.id) : [];

/** From zone 1. A ship's parts come straight after it. */
export function crowdsOf({ tokens, bands }: ZoneBoard): Token[][] {
  const borne = tokens.flatMap((host) => partsOf(host, tokens));
  const sorted = tokens
    .filter((token) => !borne.includes(token))
    .sort(
      (a, b) =>
        a.side - b.side ||
        a.formation.toLowerCase().localeCompare(b.formation.toLowerCase()) ||
        a.id - b.id,
    );
  return Array.from({ length: bands }, (_, at) =>
    sorted
      .filter(({ zone }) => zone === at + 1)
      .flatMap((host) => [host, ...partsOf(host, tokens)]),
  );
}

/** A ship and its parts share their lines with nothing else. With `crowned`, it has the first. */
export function linesOf(crowd: Token[], across: number, { crowned = false } = {}): Token[][] {
  const group = (token: Token) => token.host ?? (partsOf(token, crowd).length ? token.id : null);
  const lines: Token[][] = [];
  for (const token of crowd) {
    const line = lines.at(-1);
    const joins = line && line.length < across && group(line[0]) === group(token);
    if (joins && !(crowned && line[0].id === token.host)) line.push(token);
    else lines.push([token]);
  }
  return lines;
}

/** The box of each token in some lines. `room` has the middle of their top, and one line's size. */
export function stand(lines: Token[][], room: Box, widest = Infinity): [string, Box][] {
  return lines.flatMap((line, row) => {
    const width = Math.min(widest, room.width / line.length);
    const [left, y] = [room.x - (width * line.length) / 2, room.y + (row + 0.5) * room.height];
    return line.map((token, file): [string, Box] => [
      keyOf(token),
      { x: left + (file + 0.5) * width, y, width, height: room.height },
    ]);
  });
}

/** The least box round some tokens' boxes, from its top left corner. */
export function around(boxes: Box[]): Box {
  const [x, y] = [
    Math.min(...boxes.map((box) => box.x - box.width / 2)),
    Math.min(...boxes.map((box) => box.y - box.height / 2)),
  ];
  const width = Math.max(...boxes.map((box) => box.x + box.width / 2)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height / 2)) - y };
}

export interface Layout {
  stacked: boolean;
  /** Tokens are drawn small, as there are many. */
  tight: boolean;
  width: number;
  height: number;
  /** From band 1. */
  bands: Box[];
  /** By `keyOf`. x and y are the middle. */
  tokens: Map<string, Box>;
  /** Only on a map: the point of it that is at a pixel. */
  under?: (x: number, y: number) => [number, number];
}
