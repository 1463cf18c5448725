/** Below this, a number without a currency is taken for a count or an hour. */
export const LEAST_BARE = 1300;

const CODE = '(?:GBP|USD|EUR|CHF|CAD|AUD)';
const DIGITS = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d\d?)?(?!\w|[.,:/]\d)`;
export const FIGURE = new RegExp(
  String.raw`((?:[£$€]|\b${CODE}) ?-?)(${DIGITS})|(?<![\w#+/:]|\w[-.,])(${DIGITS})(?=( ?(?:€|${CODE}\b|euros?\b|dollars?\b)(?! ?\d))?)`,
  'g',
);

/** Ways to give a sum that a factor would not reach. `¢` stands for a sum that it does reach. */
const UNFOLLOWED = new RegExp(
  [
    String.raw`[£$€¥₹] ?\d\S*|\d ?(?:k|p|bn)\b|\d,\d\d\b|¢ ?(?:m|million|billion|thousand)\b|¢ ?(?:[-–]|to|or|and) ?\d+\b(?! [a-z]{4})`,
    String.raw`\b(?:pounds?|dollars?|euros?|quid|pence|penny|cents?(?<!per ?cent)|bucks|grand|tenner|fiver|kron\w+|kr|francs?|yen|rupees?)\b`,
    String.raw`\b(?:hundred|thousand|million)s?\b|\b(?:three|four|five|six)[- ]figure|exchange rate`,
    String.raw`\b(?:fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)\b(?!(?:-\w+)?[- ](?:sec|min|hour|day|week|month|year|people|per ?cent))`,
  ].join('|'),
  'i',
);

const NUMBER_WORD =
  '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)';
const IN_WORDS = `\\b${NUMBER_WORD}(?:(?:[- ]| and )${NUMBER_WORD})*`;
const MONEY_WORD =
  '(?:pounds|dollars|euros|cents|bucks|francs|rupees|tops|plus|less|thanks|is|was|has|as|this|yes|unless)';

/** What looks like such a sum and is none: "sixty parcels", "the twenty-third", "not a penny more", "720p", "Pound Lane". */
const NO_SUM = new RegExp(
  [
    String.raw`${IN_WORDS}(?= of the\b| (?:(?!${MONEY_WORD}\b|(?:for|per|in|on|to|and|or|each|off)\b)[a-z]{3,} )?(?!${MONEY_WORD}\b)[a-z]{2,}s\b)`,
    String.raw`\b(?:twenty|thirty)-(?:first|second|third|\w+th)\b|\b(?:I am|aged) ${IN_WORDS}`,
    String.raw`\ba penny (?:over|more)\b|\b(?:480|720|1080|2160)p\b|\bPound (?:Lane|Street|Road)\b`,
  ].join('|'),
  'gi',
);

export function unfollowedIn(text: string): string | undefined {
  return UNFOLLOWED.exec(text.replace(NO_SUM, ''))?.[0].trim();
}

const REFERENCE =
  /\b(?:invoice|order|receipt|ref|reference|ticket|booking|number|no|room|flat|unit|ending|code|pin|page|line|port|ext|quote|account|bill|seat|row|error|http|aged?|case|claim|job|lot|policy|card|size|gate|bay|route|tray|list|shelf|box|item|clause|section|version|rule|flight)s?[.:]? $/i;
const NO_NOUN =
  /^(?:a|an|per|each|to|for|and|or|is|was|in|on|at|from|of|off|if|but|so|as|the|by|with|more|less|max|plus|back|now|then|would|will|total|left|i|we|you|it|that|instead|today|over|under|net|gross|extra|deposit|fee|refund|credit|apiece|cash)$/i;

const MONEY_TALK =
  /[£$€]|\b(?:pa(?:y|id)|pric|cost|offer|budget|limit|cap\b|refund|spen[dt]|charg|fee|quot|bid|balance|worth|owe|credit|discount|total|sum\b|amount|deposit|cheap|afford|transfer|settle|asking|wages|postage|up to|(?:more|less|higher|lower) than|at (?:most|least)|under|over|above|below)/i;

const SENTENCE_END = /[.?!]\s/;
const CLOCK_TIME = /^(?:1?\d|2[0-3])\.[0-5][05]$/;

export const centsOf = (figure: string | number): number =>
  Math.round(Number(String(figure).replaceAll(',', '')) * 100);

export function spelt(cents: number, like: string, isMarked: boolean): string {
  const digits = like.includes('.') || cents % 100 !== 0 ? 2 : 0;
  const useGrouping = like.includes(',') || (isMarked && centsOf(like) < 100_000);
  return (cents / 100).toLocaleString('en-GB', { minimumFractionDigits: digits, useGrouping });
}

export function withFigures(text: string, change: (figure: string, isMarked: boolean, at: number) => string): string {
  return text.replace(FIGURE, (_, sign = '', marked, bare, unit, at: number) => {
    return sign + change(marked ?? bare, Boolean(marked ?? unit), at);
  });
}

function sentenceAt(text: string, at: number): string {
  return `${text.slice(0, at).split(SENTENCE_END).at(-1)}${text.slice(at).split(SENTENCE_END)[0]}`;
}

/** Such as the 7.30 of "Thursdays at 7.30". */
function isTime(figure: string, sentence: string): boolean {
  const isOfADay = /day|morning|noon|evening|night|¤/i.test(sentence) && !MONEY_TALK.test(sentence);
  return isOfADay && CLOCK_TIME.test(figure);
}

/** The numbers that stand after a word such as "invoice". */
export function referencesIn(text: string): string[] {
  const found = Array.from(text.matchAll(/\b[A-Za-z]+[.:]? (?=(\d{3,})\b(?![.,]\d))/g));
  return found.flatMap(([before, digits = '']) => (REFERENCE.test(before) ? digits : []));
}

/** The figures with cents and no currency that are money: those of an order, and those in talk of money. */
export function pricesIn(text: string, isOrder: boolean): string[] {
  const isPrice = (figure: string): boolean => isOrder || MONEY_TALK.test(sentenceAt(text, text.indexOf(figure)));
  const mayBeTime = (figure: string): boolean => !isOrder && CLOCK_TIME.test(figure);
  const isRate = /rate|score|rating|ratio|average/i.test(text);
  return looseFigures(text, () => false).filter(
    (one) => /\.\d\d$/.test(one) && !isRate && !mayBeTime(one) && isPrice(one),
  );
}

/** The figures without a currency that could be money: not a year, a reference, or a count of something named. */
export function looseFigures(text: string, isSum: (figure: string) => boolean): string[] {
  const loose: string[] = [];
  withFigures(text, (figure, isMarked, at) => {
    const after = text.slice(at + figure.length);
    const next = /^[ -]?([\p{L}%°]+)/u.exec(after)?.[1];
    const isCount = next !== undefined && !NO_NOUN.test(next);
    const isLabel = /^(0\d|(19|20)\d\d$|\d{7})/.test(figure) || /\d $/.test(text.slice(0, at)) || /^[ -]\d/.test(after);
    const isSmall = centsOf(figure) < LEAST_BARE && !/\.\d\d/.test(figure);
    const sentence = sentenceAt(text, at);
    const isDay = /^ (?:and|to|or) ¤/.test(after) && centsOf(figure) <= 3100;
    const isPoint =
      /(?:^|[.\n]\s*)$/.test(text.slice(Math.max(0, at - 3), at)) && /^\. [A-Z]/.test(after) && centsOf(figure) <= 3100;
    if (isDay || isPoint || (isTime(figure, sentence) && !isSum(figure))) return figure;
    const isLikely = /[.,]/.test(figure) || isSum(figure) || MONEY_TALK.test(sentence);
    if (isLikely && !isMarked && !isCount && !isLabel && !isSmall && !REFERENCE.test(text.slice(0, at)))
      loose.push(figure);
    return figure;
  });
  return loose;
}
