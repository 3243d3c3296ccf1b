// Firefox and the older Chromes have no `Intl.Locale.getWeekInfo`. These are the regions of CLDR 48 whose week does not
// start on Monday, by the day on which it does.
const REGIONS = {
  5: 'MV',
  6: 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY',
  7: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH
      PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
};

/** Gives 1 for Monday to 7 for Sunday. */
export function firstWeekday(lang: string): number {
  const { region = '001' } = new Intl.Locale(lang).maximize();
  const [day = 1] = Object.entries(REGIONS).find(([, regions]) => regions.includes(region)) ?? [];
  return Number(day);
}
