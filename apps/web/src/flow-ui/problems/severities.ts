import type { Problem } from '@signalbox/lint';
import { CircleX, Lightbulb, type LucideIcon, TriangleAlert } from 'lucide-react';

export const SEVERITIES: Record<Problem['severity'], { name: string; rank: number; icon: LucideIcon; ink: string }> = {
  error: { name: 'Error', rank: 0, icon: CircleX, ink: 'text-failed' },
  warning: { name: 'Warning', rank: 1, icon: TriangleAlert, ink: 'text-undecided' },
  hint: { name: 'Hint', rank: 2, icon: Lightbulb, ink: 'text-accent' },
};

export function worstFirst(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => SEVERITIES[a.severity].rank - SEVERITIES[b.severity].rank);
}
