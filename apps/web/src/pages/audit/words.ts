/** `person.role-changed` and `decidedBy` become "Person role changed" and "Decided by". */
export function inWords(name: string): string {
  const words = name
    .replace(/[.-]|(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace('mcp', 'MCP');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function valueInWords(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value, null, 2);
}
