// Draws boxes and pointers, where Python has laid them out. A unit is a tenth of an em.

import { shape } from "./dom";
import type { Arrow, Box } from "./messages";

const LETTER = 6.1;
const SIDE = 22;
const GAP = 24;
const MARGIN = 12;
const HEAD = 5;

const xOf = (column: number) => MARGIN / 2 + column * LETTER;
const topOf = (row: number) => MARGIN + row * (SIDE + GAP);

export function drawBoxes(boxes: Box[], arrows: Arrow[]): Element {
  const width = xOf(Math.max(0, ...boxes.flatMap((box) => box.edges))) + MARGIN / 2;
  const height = boxes.length && topOf(Math.max(...boxes.map((box) => box.row))) + SIDE + MARGIN;
  const size = { width: `${width / 10}em`, height: `${height / 10}em` };
  const parts = [...boxes.map(drawBox), ...arrows.map(drawArrow)];
  return shape("svg", { class: "boxes", viewBox: `0 0 ${width} ${height}`, ...size }, ...parts);
}

function drawBox({ row, edges, texts, isVector, number }: Box): Element {
  const [y, xs] = [topOf(row), edges.map(xOf)];
  const box = shape("g", { class: "box" });
  texts.forEach((text, index) => {
    const [x = 0, right = 0] = xs.slice(index);
    box.append(shape("rect", { x, y, width: right - x, height: SIDE }));
    if (text === "/") box.append(shape("path", { d: `M${x} ${y + SIDE}L${right} ${y}` }));
    else if (text) box.append(shape("text", { x: (x + right) / 2, y: y + SIDE / 2 }, text));
  });
  const [left = 0, right = 0] = [xs[0], xs.at(-1)];
  const frame = `M${left + 2} ${y + 2}H${right - 2}v${SIDE - 4}H${left + 2}z`;
  if (isVector) box.append(shape("path", { d: frame }));
  // An arrow comes down two columns in, so the number goes to the right of that.
  if (number) box.append(shape("text", { class: "number", x: left + 17, y: y - 6 }, number));
  return box;
}

function drawArrow([row, column, toRow, toColumn]: Arrow): Element {
  const [x, y, toX] = [xOf(column), topOf(row) + SIDE / 2, xOf(toColumn)];
  const toY = toRow === row ? y : topOf(toRow);
  const head = toRow === row ? `l-${HEAD} -2.5v5z` : `l-2.5 -${HEAD}h5z`;
  return shape(
    "g",
    { class: "pointer" },
    shape("circle", { cx: x, cy: y, r: 2 }),
    shape("line", { x1: x, y1: y, x2: toX, y2: toY }),
    shape("path", { d: `M${toX} ${toY}${head}`, class: "head" }),
  );
}
