// Writes an opaque picture as a PNG of 256 colours, which for flat artwork is far smaller.
import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Colours this close share an entry, so that the shades of edges leave room for rare inks. */
const ALIKE = 100;

const channels = (colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
const distance = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

function word(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function chunk(name, ...parts) {
  const body = Buffer.concat([name, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([word(body.length - name.length), body, word(crc32(body))]);
}

export function palettePng({ width, height, pixels }) {
  const colours = new Uint32Array(pixels.slice().buffer);
  const counts = new Map();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const [palette, entries] = [[], new Map()];
  for (const [colour] of [...counts].sort((a, b) => b[1] - a[1])) {
    const ink = channels(colour);
    const distances = palette.map((entry) => distance(entry, ink));
    const least = Math.min(...distances);
    const isNew = least > ALIKE && palette.length < 256;
    entries.set(colour, isNew ? palette.push(ink) - 1 : distances.indexOf(least));
  }
  // Each row begins with a 0, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  colours.forEach((colour, at) => {
    rows[at + Math.floor(at / width) + 1] = entries.get(colour);
  });
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), [8, 3, 0, 0, 0]),
    chunk("PLTE", palette.flat()),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND"),
  ]);
}
