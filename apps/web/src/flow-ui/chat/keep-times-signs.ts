import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

const STARS_AFTER_A_NUMBER = /^[\d)](\*\*?)[\d(]/;

/** A remark plugin. Markdown takes the stars in `5*2 and 6*3` for emphasis, and would show 52 and 63. */
export function keepTimesSigns(): (tree: Root, file: { toString(): string }) => void {
  return (tree, file) => {
    const source = String(file);
    visit(tree, (node, index, parent) => {
      if (node.type !== 'emphasis' && node.type !== 'strong') return;
      const start = node.position?.start.offset;
      const stars = start ? STARS_AFTER_A_NUMBER.exec(source.slice(start - 1, start + 3))?.[1] : undefined;
      if (!stars || index === undefined) return;
      parent?.children.splice(index, 1, { type: 'text', value: stars }, ...node.children, {
        type: 'text',
        value: stars,
      });
      return index;
    });
  };
}
