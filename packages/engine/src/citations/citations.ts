import { Failure, isObject, type Value } from '@signalbox/conditions';
import { marksIn, withoutMarks } from './marks.ts';

/** A passage that a search of this run gave. One from a script may be of no stored file. */
export interface Citation {
  mark: string;
  file: string;
  fileId?: string;
  page?: number;
  url?: string;
  text: string;
}

export const HOW_TO_CITE = `# Citing passages
Each passage that you are shown has a "mark". When a sentence of yours rests on a passage, copy that passage's mark after it, exactly. Do so in every reply: the marks of your earlier replies have been taken out.
Never make up a mark. Cite in no other way: name no file, and write no list of sources, as the reader is shown those apart.`;

/** So that a line costs the same at the end of a long run as at its start. */
const ANSWERS_KEPT = 100;

/** The passages that a run has retrieved, and the answers that cite them. */
export class Citations {
  private readonly retrieved = new Map<string, Citation>();
  private answers: { text: string; cited: Citation[] }[] = [];

  /** Takes the result of a search. Nothing else makes a passage one that can be cited. */
  retrieve(found: Value | undefined): void {
    if (found instanceof Failure) return;
    const passages = isObject(found) && Array.isArray(found.passages) ? found.passages : [];
    for (const { mark: written, file, fileId, page, url, text } of passages.filter(isObject)) {
      const [mark] = typeof written === 'string' ? marksIn(written) : [];
      if (!mark || typeof file !== 'string' || typeof text !== 'string') continue;
      this.retrieved.set(mark, {
        mark,
        file,
        ...(typeof fileId === 'string' && { fileId }),
        ...(typeof page === 'number' && { page }),
        ...(typeof url === 'string' && { url }),
        text,
      });
    }
  }

  /** The retrieved passages whose marks are in these texts. */
  markedIn(texts: string[]): Citation[] {
    if (this.retrieved.size === 0) return [];
    return [...new Set(texts.flatMap(marksIn))].flatMap((mark) => this.retrieved.get(mark) ?? []);
  }

  /** Keeps what an answer cites, in case a template says that answer later. */
  remember(marked: string, cited: Citation[]): void {
    const text = withoutMarks(marked).trim();
    const others = this.answers.filter((answer) => answer.text !== text).slice(1 - ANSWERS_KEPT);
    this.answers = text !== '' && cited.length > 0 ? [...others, { text, cited }] : others;
  }

  /** What is cited by the answers that this text holds whole. */
  quotedIn(text: string): Citation[] {
    const cited = this.answers.flatMap((answer) => (text.includes(answer.text) ? answer.cited : []));
    return [...new Map(cited.map((citation) => [citation.mark, citation])).values()];
  }
}

/** Those of the passages whose marks the text holds, in its order. */
export function citedBy(text: string, passages: Citation[]): Citation[] {
  return marksIn(text).flatMap((mark) => passages.find((passage) => passage.mark === mark) ?? []);
}
