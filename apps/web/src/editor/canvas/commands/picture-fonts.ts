const SOURCE = /url\("(.+?)"\)/;

/** The page's font faces with their files written in. The library's own way sets a base URL, which our policy forbids. */
export async function embeddedFonts(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes('Inter'));
  const embedded = faces.map(async ({ cssText }) => {
    const file = await (await fetch(SOURCE.exec(cssText)?.[1] ?? '')).blob();
    const reader = new FileReader();
    await new Promise((done) => {
      reader.addEventListener('loadend', done);
      reader.readAsDataURL(file);
    });
    return cssText.replace(SOURCE, `url("${reader.result}")`);
  });
  return (await Promise.all(embedded)).join('\n');
}
