// Draws boxes and pointers, on the grid that Python has laid out. A unit is a tenth of an em.

import { shape } from "./dom";
import type { Box } from "./messages";

const LETTER = 6.1;
const SIDE = 22;
const GAP = 24;
const MARGIN = 14;
const HEAD = 5;

interface Placed {
  box: Box;
  x: number;
  y: number;
  halves: number[];
}

export function drawBoxes(boxes: Box[]): Element {
  const placed = place(boxes);
  const width = Math.max(0, ...placed.map((each) => each.x + widthOf(each.halves))) + MARGIN;
  const height = Math.max(-SIDE, ...placed.map((each) => each.y)) + SIDE + MARGIN;
  const size = { width: `${width / 10}em`, height: `${height / 10}em` };
  const parts = placed.flatMap((each) => [0, 1].flatMap((half) => drawHalf(each, half, placed)));
  // Pointers go on top of every box.
  parts.sort((a, b) => Number(a.matches(".pointer")) - Number(b.matches(".pointer")));
  return shape("svg", { class: "boxes", viewBox: `0 0 ${width} ${height}`, ...size }, ...parts);
}

function widthOf(halves: number[]): number {
  return halves.reduce((sum, half) => sum + half, 0);
}

function place(boxes: Box[]): Placed[] {
  const needed = (field: string | number = 0) =>
    typeof field === "string" ? [...field].length * LETTER + 10 : 0;
  const halvesIn = (column: number) => {
    const same = boxes.filter((box) => box.column === column);
    return [0, 1].map((half) => Math.max(SIDE, ...same.map((box) => needed(box.fields[half]))));
  };
  const leftOf = (column: number): number =>
    column ? leftOf(column - 1) + widthOf(halvesIn(column - 1)) + GAP : MARGIN;
  return boxes.map((box) => {
    const y = MARGIN + box.row * (SIDE + GAP);
    return { box, x: leftOf(box.column), y, halves: halvesIn(box.column) };
  });
}

function drawHalf(from: Placed, half: number, placed: Placed[]): Element[] {
  const [field, width] = [from.box.fields[half] ?? "", from.halves[half] ?? SIDE];
  const left = from.x + widthOf(from.halves.slice(0, half));
  const [x, y] = [left + width / 2, from.y + SIDE / 2];
  const frame = shape("rect", { x: left, y: from.y, width, height: SIDE });
  if (field === "/")
    return [frame, shape("path", { d: `M${left} ${from.y + SIDE}l${width} -${SIDE}` })];
  const to = typeof field === "number" ? placed[field] : undefined;
  if (!to) return [frame, shape("text", { x, y }, `${field}`)];
  const dot = shape("circle", { cx: x, cy: y, r: 2 });
  return [frame, shape("g", { class: "pointer" }, dot, ...arrow(x, y, half, from, to))];
}

/** A pointer goes straight into the next box along. Any other comes down from above its box. */
function arrow(x: number, y: number, half: number, from: Placed, to: Placed): Element[] {
  if (half && to.y === from.y && to.box.column === from.box.column + 1) {
    const head = `M${to.x} ${y}l-${HEAD} -2.5v5z`;
    return [
      shape("path", { d: `M${x} ${y}H${to.x - HEAD}` }),
      shape("path", { d: head, class: "head" }),
    ];
  }
  const end =
    to.x + (to.halves[0] ?? SIDE) / 2 + Math.sign(x - to.x - (to.halves[0] ?? SIDE) / 2) * 6;
  const isBelow = to.y > from.y;
  const [lane, above] = [from.y + (isBelow ? SIDE + 8 : -MARGIN + 3), to.y - MARGIN + 3];
  const aside = to.x - 8;
  const isDirect = to.box.row - from.box.row === Number(isBelow) || (isBelow && end === x);
  const route = isDirect ? `V${lane}H${end}` : `V${lane}H${aside}V${above}H${end}`;
  const head = `M${end} ${to.y}l-2.5 -${HEAD}h5z`;
  return [
    shape("path", { d: `M${x} ${y}${route}V${to.y - HEAD}` }),
    shape("path", { d: head, class: "head" }),
  ];
}
