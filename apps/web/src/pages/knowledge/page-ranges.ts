/** As in "2, 5–7". */
export function pageRanges(pages: number[]): string {
  const firsts = pages.filter((page, at) => pages[at - 1] !== page - 1);
  const lasts = pages.filter((page, at) => pages[at + 1] !== page + 1);
  return firsts.map((first, at) => (lasts[at] === first ? first : `${first}–${lasts[at]}`)).join(', ');
}
