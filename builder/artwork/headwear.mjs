// The deck's figures end at the frame of a printed card, which cuts through every hat and crown.
// These drawings finish them. The cut is the line y = 0, in a figure 390 wide.

export const [GOLD, RED, BLUE, OUTLINE] = ["#eab94a", "#c01a33", "#27507a", "#1f3a5c"];
/** How far the tallest drawing rises above the cut. */
export const HEADROOM = 60;

/** Where each cut starts and ends. */
const CUTS = {
  JH: [61, 287],
  JC: [75, 306],
  JD: [61, 311],
  JS: [103, 331],
  QH: [148, 331],
  QC: [37, 196],
  QD: [66, 201],
  QS: [89, 263],
  KH: [97, 318],
  KC: [99, 305],
  KD: [128, 333],
  KS: [101, 333],
};

export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** `count` points, each with a pearl, that rise from the height `foot` to the height `tip`. */
function points(left, right, count, foot, tip) {
  const pitch = Math.round((right - left + 16) / (count - 1));
  const tips = Array.from({ length: count }, (_, index) => left - 8 + index * pitch);
  const dip = foot + (foot - tip) / 2;
  const dips = tips.slice(1).map((x) => `Q${x - pitch / 2} ${dip} ${x} ${tip}`);
  const pearls = tips.map((x) => `<circle cx="${x}" cy="${tip - 5}" r="9" fill="${RED}"/>`);
  const outline = `M${left} ${foot}L${tips[0]} ${tip}${dips.join("")}L${right} ${foot}`;
  return shape(outline, GOLD) + pearls.join("");
}

const band = (left, right) => shape(`M${left} 4a7 7 0 0 1 0-14H${right}a7 7 0 0 1 0 14z`, RED);

const HEADWEAR = {
  J: (left, right) =>
    shape(`M${left} 0C${left + 20}-52 ${right - 20}-52 ${right} 0z`, RED) +
    `<circle cx="${(left + right) / 2}" cy="-45" r="11" fill="${GOLD}"/>` +
    shape(`M${left} 4a5 5 0 0 1 0-10H${right}a5 5 0 0 1 0 10z`, GOLD),
  Q: (left, right) => points(left + 6, right - 6, 4, -8, -42) + band(left + 2, right - 2),
  K: (left, right) => points(left, right, 5, 2, -42),
};

export const headwear = (rank, suit) => HEADWEAR[rank](...CUTS[rank + suit]);
