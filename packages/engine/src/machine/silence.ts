/** Keeps track of whether the user of a chat has been left without the reply that they are due, and why. */
export class Silence {
  private isOwed = false;
  /** What went wrong since the last reply, by step. */
  private readonly troubles = new Map<string, string>();
  private hasSaidGoodbye = false;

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

  /** An End has had the last word, whatever work goes on beside it. */
  saidGoodbye(): void {
    this.hasSaidGoodbye = true;
  }

  /** Why the chat is about to take the next message with this one unanswered, if it is. */
  causeAtRest(): string | undefined {
    return this.isOwed ? (this.trouble ?? 'No step said anything.') : undefined;
  }

  /** A failure counts here also after a reply, which may have been "One moment". */
  causeAtEnd(): string | undefined {
    if (this.hasSaidGoodbye) return undefined;
    return this.trouble ?? (this.isOwed ? 'The run ended before any step answered.' : undefined);
  }

  private get trouble(): string | undefined {
    return this.troubles.values().next().value;
  }
}
