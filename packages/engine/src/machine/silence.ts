/** Keeps track of whether the user of a chat has been left without the reply that they are due, and why. */
export class Silence {
  private isOwed = false;
  /** What went wrong since the last reply, by step. */
  private readonly troubles = new Map<string, string>();
  private cap: string | undefined;
  private hasSaidGoodbye = false;

  heard(): void {
    this.isOwed = true;
    this.forget();
  }

  /** They got a reply, or were told that there is none. */
  answered(): void {
    this.isOwed = false;
    this.forget();
  }

  /** With no `trouble` the step went well, which makes up for an earlier try. */
  stepEnded(step: string, trouble?: string): void {
    if (trouble === undefined) this.troubles.delete(step);
    else this.troubles.set(step, trouble);
  }

  reachedCap(reason: string): void {
    this.cap = reason;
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
    const [failure] = this.troubles.values();
    return failure && this.cap ? `${failure}\n${this.cap}` : (failure ?? this.cap);
  }

  private forget(): void {
    this.troubles.clear();
    this.cap = undefined;
  }
}
