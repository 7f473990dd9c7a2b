// The frame of a printed card also cuts the figures' sleeves, and splits four of their weapons.
// These drawings finish them. The cut is the line x = 0, and the other side is this one turned.
import { GOLD, RED, shape } from "./headwear.mjs";

/** How far the widest drawing reaches beyond the cut. */
export const ELBOW_ROOM = 20;

/** A rounded hem, from the height `top` to the height `bottom`. */
const hem = (top, bottom) => {
  const arc = (reach) => `M0 ${top}C${-reach} ${top + 24} ${-reach} ${bottom - 24} 0 ${bottom}z`;
  return shape(arc(22), GOLD) + shape(arc(10), RED);
};

/** The missing edge of a shaft, with a point at each end. */
const shaft = (top, bottom) => shape(`M0 ${top}l-12 12V${bottom - 12}l12 12z`, GOLD);

/** Two staffs would reach the card's index. They are cut short there, and end in this point. */
const FERRULE = shape("M-12 434H34v12L11 464-12 446z", GOLD);
export const SHORTENED = ["JC", "JD"];
/** All of a figure but the feet of its staffs. */
export const SHORTENING = "M0 0H354V156H390V600H36V444H0z";

const SPEAR =
  shape("M0 56H-7V440H0z", GOLD) +
  shape("M14-38C24-8 38 22 46 50L14 62-17 50C-10 22 4-8 14-38z", GOLD) +
  shape("M14-8 28 42 14 48 0 42z", RED);

export const SIDES = {
  JH: shaft(8, 230) + hem(216, 350),
  JC: SPEAR + FERRULE,
  JD: shaft(0, 450) + FERRULE,
  JS: hem(165, 389),
  QH: hem(208, 373),
  QC: hem(181, 308),
  QD: hem(172, 326),
  QS: hem(191, 389),
  KH: hem(199, 440),
  KC: hem(229, 403),
  KD: shaft(380, 576) + hem(218, 404),
  KS: hem(191, 408),
};
