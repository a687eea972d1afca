// One tab at a time may store anything. Any other says so, and takes over on a click.

import { find, onClick } from "./dom";
import { load, PREFIX, retire, store, THIS_TAB, WRITER } from "./storage";

const lockOf = (tab: unknown) => `simply-poker tab ${tab}`;
const claim = () => store(WRITER, { tab: THIS_TAB });

/** Waits until this tab is the one that writes. */
export async function becomeWriter(): Promise<void> {
  const dialog = find("elsewhere", HTMLDialogElement);
  dialog.addEventListener("close", () => dialog.showModal()); // Escape must not get past it.
  onClick("take-over", () => {
    claim();
    location.reload(); // So it starts from all that the other tab has stored.
  });
  addEventListener("pagehide", () => load(WRITER)?.tab === THIS_TAB && store(WRITER));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  navigator.locks?.request(lockOf(THIS_TAB), () => new Promise(() => {}));
  if (await isOpen(load(WRITER)?.tab)) {
    dialog.showModal();
    await new Promise(() => {});
  }
  claim();
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== PREFIX + WRITER || !newValue) return;
    retire();
    dialog.showModal();
  });
}

/** A tab that has crashed could not say that it was leaving, but it holds no lock. */
async function isOpen(tab: unknown): Promise<boolean> {
  if (!tab || !navigator.locks) return Boolean(tab);
  return navigator.locks.request(lockOf(tab), { ifAvailable: true }, (lock) => !lock);
}
