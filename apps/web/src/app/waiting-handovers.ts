import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';

/** How many chats wait for this person. The inbox keeps it current while that is open. */
export function useWaitingHandovers(): number {
  const queryFn = async (): Promise<number> => (await api.get('/handovers/waiting')).waiting;
  return useQuery({ queryKey: ['handovers', 'waiting'], queryFn, refetchInterval: 15_000 }).data ?? 0;
}
