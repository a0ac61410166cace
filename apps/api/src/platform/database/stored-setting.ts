import type { Transaction } from './database.ts';

/** A setting of which an installation has one, kept as JSON among its facts. */
export class StoredSetting<Value> {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  async read(db: Transaction): Promise<Value | undefined> {
    const fact = await db.fact.findUnique({ where: { name: this.#name } });
    return fact ? JSON.parse(fact.value) : undefined;
  }

  async write(db: Transaction, setting: Value): Promise<void> {
    const [name, value] = [this.#name, JSON.stringify(setting)];
    await db.fact.upsert({ where: { name }, create: { name, value }, update: { value } });
  }

  async remove(db: Transaction): Promise<void> {
    await db.fact.deleteMany({ where: { name: this.#name } });
  }
}
