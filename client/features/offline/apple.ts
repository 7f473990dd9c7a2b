/** Apple's browsers delete what a site has stored after a week without a visit. */

const isSafari = (): boolean =>
  /Version\/[\d.]+ (Mobile\/\w+ )?Safari\/[\d.]+$/.test(navigator.userAgent) &&
  !navigator.userAgent.includes("Android");

/** Only Apple's browsers have it. */
const standalone = (): boolean | undefined => (navigator as { standalone?: boolean }).standalone;

/** Installed on the home screen, where it has a storage of its own, which lasts. */
export const isAppleApp = (): boolean => standalone() === true;

/** Every browser on an iPhone is Safari inside. */
export const isAppleTab = (): boolean =>
  !isAppleApp() && (isSafari() || /iPhone|iPad/.test(navigator.userAgent));

/** An iPad calls itself a Mac, which has no touch. */
export const canAddToHomeScreen = (): boolean =>
  standalone() === false && navigator.maxTouchPoints > 0 && isSafari();
