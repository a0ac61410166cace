/** The luminance at which black and white stand out alike, both at over 4.5:1. */
const MIDDLE = 0.179;

/** Black or white, whichever is easier to read on a colour such as `#2457c5`. It follows WCAG 2. */
export function textColourOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
    const value = Number.parseInt(colour.slice(1 + place * 2, 3 + place * 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > MIDDLE ? '#000' : '#fff';
}
