/** Sheets writes a locale as "de_DE". */
export const languageTag = (locale: string): string => locale.replace("_", "-");

const decimalComma = new Map<string, boolean>();

export function usesDecimalComma(locale: string): boolean {
  if (!decimalComma.has(locale))
    decimalComma.set(locale, (0.5).toLocaleString(languageTag(locale)) === "0,5");
  return decimalComma.get(locale) as boolean;
}
