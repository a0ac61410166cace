export function languageName(language: string): string {
  return language === 'simple' ? 'Another language' : language.charAt(0).toUpperCase() + language.slice(1);
}
