// A share link holds a file in its fragment, which is never sent to the host.

import { MOST_BYTES } from "./files";

const START = "#share=1.";

interface SharedFile {
  name: string;
  text: string;
}

export async function linkTo(file: SharedFile): Promise<string> {
  const stream = new Blob([JSON.stringify(file)]).stream();
  const packed = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(START + safe, location.href).href;
}

export function isLink(fragment: string): boolean {
  return fragment.startsWith("#share=");
}

/** Throws if the link has been cut short, or holds too much. */
export async function fileIn(fragment: string): Promise<SharedFile> {
  if (!fragment.startsWith(START)) throw new Error("unknown format");
  const code = atob(fragment.slice(START.length).replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(code, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    json += part.value;
    if (json.length > 2 * MOST_BYTES) throw new Error("too long");
  }
  const { name, text } = JSON.parse(json);
  if (typeof name !== "string" || typeof text !== "string") throw new Error("not a file");
  return { name, text };
}
