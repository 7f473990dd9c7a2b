/** The habits of the place that a browser names: how it writes dates, and when its week starts. */

// Read by pattern, because Intl refuses some tags that browsers give, such as "en-US@posix".
const TAG = /^([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?\b/i;

/** From the first of the browser's `tags`. A bare "es" takes the region of a later "es-MX". */
export function regionOf(tags: readonly string[]): string | undefined {
  const parsed = tags.map((tag) => TAG.exec(tag) ?? []);
  const language = parsed[0]?.[1];
  if (!language) return undefined;
  const named = parsed.find(([, other, region]) => other === language && region)?.[2];
  return named?.toUpperCase() ?? new Intl.Locale(language).maximize().region;
}

/** CLDR's regions whose week does not start on Monday, for browsers that do not know them. */
const WEEK_STARTS: Record<number, string> = {
  0: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX
      MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
};

type Week = { firstDay: number };
type LocaleWithWeek = Intl.Locale & { getWeekInfo?: () => Week; weekInfo?: Week };

/** From 0 for Sunday to 6 for Saturday. */
export function firstWeekdayIn(region = "001"): number {
  const place: LocaleWithWeek = new Intl.Locale("und", { region });
  const week = place.getWeekInfo?.() ?? place.weekInfo;
  if (week) return week.firstDay % 7;
  return [0, 5, 6].find((day) => WEEK_STARTS[day]?.includes(region)) ?? 1;
}
