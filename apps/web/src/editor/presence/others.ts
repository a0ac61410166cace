import type { Position } from '@signalbox/graph';
import type { Peer } from '@signalbox/live';
import { replaceEqualDeep } from '@tanstack/react-query';
import { usePerson } from '../../api/signed-in.ts';
import { useSessionState, useSessionStore } from '../../session/context.ts';
import { type FlowPanel, panesStore } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { syncStore } from '../../session/sync/sync-store.ts';
import { type FieldSpot, readWhereabouts } from './whereabouts.ts';

/** Another editor of this flow. A person has one for each tab. */
export interface Other {
  id: string;
  person: Peer['person'];
  /** Ids, as this editor has them. */
  selection: string[];
  /** The one thing that they have selected, and so have open. */
  open?: string;
  panel?: FlowPanel;
  field?: FieldSpot;
}

export type Coloured = Other & { colour: string };

interface Others {
  /** It keeps its identity while only pointers move. */
  editors: Other[];
  /** By editor. */
  pointers: Record<string, Position | undefined>;
}

const COLOURS = 6;

export const othersStore = sessionStore<Others>(read, (store, session) => {
  const update = (): void => store.setState((before) => replaceEqualDeep(before, read(session)), true);
  syncStore(session).subscribe(({ peers }, before) => peers !== before.peers && update());
  // A selection can arrive before the step that it is of, and a rename changes its id.
  session.subscribe(({ shape }, before) => shape !== before.shape && update());
});

function read(session: FlowSession): Others {
  const pointers: Others['pointers'] = {};
  const tabs = syncStore(session)
    .getState()
    .peers.map(({ id, person, state }) => ({ id, person, ...readWhereabouts(state) }));
  // Someone with several tabs is where the one in front is.
  const looking = new Set(tabs.flatMap(({ person, isHidden }) => (isHidden === false ? person.id : [])));
  const editors = tabs
    .filter(({ person, isHidden }) => !(isHidden && looking.has(person.id)))
    .map(({ id, person, pointer, selection: keys = [], panel, field }): Other => {
      const selection = [...new Set(keys)].flatMap((key) => session.idOf(key) ?? []);
      pointers[id] = pointer;
      const open = keys.length === 1 ? selection[0] : undefined;
      return { id, person, selection, open, panel: keys.length === 0 ? panel : undefined, field };
    });
  return { editors, pointers };
}

/** A person's colour comes from their id, and is the next free one if that is taken. So every editor agrees. */
export function coloursOf(personIds: string[]): Map<string, string> {
  const taken = new Set<number>();
  const pairs = [...new Set(personIds)].sort().map((id): [string, string] => {
    let colour = [...id].reduce((sum, character) => sum + character.charCodeAt(0), 0) % COLOURS;
    if (taken.size === COLOURS) taken.clear();
    while (taken.has(colour)) colour = (colour + 1) % COLOURS;
    taken.add(colour);
    return [id, `var(--color-person-${colour})`];
  });
  return new Map(pairs);
}

/** Other people's editors. This person's own tabs are left out. */
export function useOthers(): Coloured[] {
  const me = usePerson().id;
  const editors = useSessionStore(othersStore, (others) => others.editors);
  const colours = coloursOf([me, ...editors.map(({ person }) => person.id)]);
  return editors.flatMap((other) =>
    other.person.id === me ? [] : { ...other, colour: colours.get(other.person.id) as string },
  );
}

/** Those who have the same panel open as this person. */
export function useOthersInPanel(): Coloured[] {
  const id = useSessionState(({ selection }) => selection[0]);
  const panel = useSessionStore(panesStore, (panes) => panes.panel);
  return useOthers().filter((other) => (id === undefined ? panel && other.panel === panel : other.open === id));
}

/** One editor for each person: one that has something open, if any has. */
export function onePerPerson(others: Coloured[]): Coloured[] {
  const byPerson = new Map<string, Coloured>();
  for (const other of others)
    if (!byPerson.has(other.person.id) || other.open !== undefined || other.panel) byPerson.set(other.person.id, other);
  return [...byPerson.values()].sort((a, b) => a.person.id.localeCompare(b.person.id));
}
