const COLUMNS = 25;

export const keysOf = (length: number): string[] => Array.from({ length }, (_, place) => `k${place}`);

export const positionOf = (place: number): { x: number; y: number } => ({
  x: (place % COLUMNS) * 300,
  y: Math.floor(place / COLUMNS) * 180,
});
