// Light or dark, and the size of the text.

import { onClick } from "./dom";
import { load, store } from "./storage";

const SIZES = [100, 125, 150, 185];

export function offerAppearance(): void {
  const { style } = document.documentElement;
  const stored = load("appearance");
  let scheme = typeof stored?.scheme === "string" ? stored.scheme : "";
  let size = Number(stored?.size) || 100;

  function apply(): void {
    style.colorScheme = scheme;
    style.fontSize = `${size}%`;
    store("appearance", { scheme, size });
  }

  onClick("theme", () => {
    const isDark = scheme ? scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    scheme = isDark ? "light" : "dark";
    apply();
  });
  onClick("size", () => {
    size = SIZES.find((each) => each > size) ?? 100;
    apply();
  });
  apply();
}
