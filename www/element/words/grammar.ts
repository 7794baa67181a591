// Numbers and plurals in the element's language.

import type { Grammar } from "../../base/template.ts";

/** The order in which a string lists its forms. Each language has only some of these. */
const CATEGORIES: Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];

export function orEnglish(lang: string): string {
  try {
    return Intl.PluralRules.supportedLocalesOf(lang)[0] ?? "en";
  } catch {
    return "en";
  }
}

/** With no `lang`, numbers are bare digits. English words take English plurals in any language. */
function makeGrammars(lang: string): { translated: Grammar; english: Grammar } {
  const locale = orEnglish(lang);
  const rules = new Intl.PluralRules(locale);
  const used = CATEGORIES.filter((it) => rules.resolvedOptions().pluralCategories.includes(it));
  const number = lang ? new Intl.NumberFormat(locale).format : String;
  const form = (value: number, forms: string[]) => {
    const category = rules.select(value);
    if (forms.length === 2) return forms[category === "one" ? 0 : 1];
    return forms[used.indexOf(category)] ?? forms.at(-1);
  };
  return {
    translated: { number, form },
    english: { number, form: (value, forms) => forms[value === 1 ? 0 : 1] },
  };
}

const made = new Map<string, ReturnType<typeof makeGrammars>>();

export function grammarsOf(lang: string): ReturnType<typeof makeGrammars> {
  const grammars = made.get(lang) ?? makeGrammars(lang);
  made.set(lang, grammars);
  return grammars;
}

function inheritedLang(element?: Element): string {
  if (!element) return "";
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest("[lang]")?.getAttribute("lang") ??
    inheritedLang(host?.nodeType ? host : undefined)
  );
}

/** The element's own `lang`, or else that of the page around it unless that is English. */
export function langOf(host: HTMLElement): string {
  const inherited = inheritedLang(host);
  return host.lang || (/^en\b/i.test(inherited) ? "" : inherited);
}
