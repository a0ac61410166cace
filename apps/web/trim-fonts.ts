import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
/** The `unicode-range` of the small face in `theme.css` lists the same characters. */
const COMMON_CHARACTERS = `${ASCII}\u00a0·×–—‘’“”•…›−`;
/** What browsers apply unasked, and `tabular-nums`. The rest, such as fractions, bring glyphs that are never drawn. */
const keepFeatures = ['kern', 'calt', 'liga', 'ccmp', 'locl', 'mark', 'mkmk', 'tnum'];
const wght = { min: 400, max: 700 };

/**
 * Cuts each variable font down to the weights that the page uses, which takes a quarter off it. Inter's file with
 * optical sizes becomes a small face of the common characters, at the size that the other faces have.
 */
export function trimFonts(): Plugin {
  return {
    name: 'trim-fonts',
    async generateBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const font = Buffer.from(file.source);
        if (file.fileName.includes('-wght-'))
          file.source = await subsetFont(font, '', { keepAllGlyphs: true, variationAxes: { wght } });
        else if (file.fileName.includes('-opsz-'))
          file.source = await subsetFont(font, COMMON_CHARACTERS, { keepFeatures, variationAxes: { wght, opsz: 14 } });
      }
    },
  };
}
