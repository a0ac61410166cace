/** Keeps track of whether the user of a chat has been left without the reply that they are due, and why. */
export class Silence {
  private isOwed = false;
  /** What went wrong since the last reply, by step. */
  private readonly troubles = new Map<string, string>();
  private ending: 'spoken' | 'quiet' | undefined;

  heard(): void {
    this.isOwed = true;
    this.troubles.clear();
  }

  /** They got a reply, or were told that there is none. */
  answered(): void {
    this.isOwed = false;
    this.troubles.clear();
  }

  /** With no `trouble` the step went well, which makes up for an earlier try. */
  stepEnded(step: string, trouble?: string): void {
    if (trouble === undefined) this.troubles.delete(step);
    else this.troubles.set(step, trouble);
  }

  reachedEnd(hasMessage: boolean): void {
    if (this.ending !== 'spoken') this.ending = hasMessage ? 'spoken' : 'quiet';
  }

  /** Why the chat is about to take the next message with this one unanswered, if it is. */
  causeAtRest(): string | undefined {
    return this.isOwed ? (this.trouble ?? 'No step said anything.') : undefined;
  }

  /** An End with no message is silence by design, unless something failed on the way to it. */
  causeAtEnd(): string | undefined {
    if (this.ending === 'spoken') return undefined;
    return this.trouble ?? (this.isOwed && !this.ending ? 'The run ended before any step answered.' : undefined);
  }

  private get trouble(): string | undefined {
    return this.troubles.values().next().value;
  }
}
