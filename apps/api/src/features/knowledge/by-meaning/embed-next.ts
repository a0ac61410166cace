import { isRefusedInput } from '@signalbox/providers/models/embed';
import { CallProblem } from '@signalbox/providers/problem';
import type { Db } from '../../../platform/database/database.ts';
import { storable } from '../../../platform/database/storable.ts';
import { StoredSetting } from '../../../platform/database/stored-setting.ts';
import type { ModelDeps } from '../../models/deps.ts';
import { type EmbeddingModel, embeddingModel, storedFormOf, vectorsOf } from './embedding-model.ts';
import { turnOnPgvector } from './pgvector.ts';
import { signsOf } from './signs.ts';

/** Gemini takes 100 texts in a request, and Hugging Face's server 32. */
const PASSAGES_PER_REQUEST = 32;
/** After this, another worker takes up the file of one that died. */
const CLAIM_SECONDS = 300;
const RETRY_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 3600;

/** Why the last request failed, until one succeeds. */
export const embeddingProblem = new StoredSetting<{ modelId: string; message: string }>('embedding-problem');

interface Claim {
  fileId: string;
  first: number;
}

/** Embeds the next few passages that lack it. It gives the time to go on at, unless there is nothing to do now. */
export async function embedNext(deps: ModelDeps, stopping: AbortSignal): Promise<Date | undefined> {
  const { db } = deps;
  const model = await embeddingModel.read(db);
  const claim = model && (await turnOnPgvector(db)) && (await claimFile(db, model));
  if (!claim) return undefined;
  try {
    const passages = await db.passage.findMany({
      where: { fileId: claim.fileId, position: { gte: claim.first, lt: claim.first + PASSAGES_PER_REQUEST } },
      select: { id: true, text: true },
    });
    const texts = passages.map(({ text }) => text);
    const vectors = texts.length > 0 ? await vectorsOf(deps, model, texts, stopping) : [];
    await store(
      db,
      model,
      claim,
      vectors.map((vector, at) => ({
        id: passages[at]?.id,
        vector: storedFormOf(vector),
        signs: signsOf(vector, model.centre),
      })),
    );
    return new Date();
  } catch (thrown) {
    if (thrown instanceof CallProblem) return putOff(db, model, claim, thrown);
    await db.knowledgeFile.updateMany({ where: stillAt(claim, model), data: { embedAfter: null } });
    throw thrown;
  }
}

/** A file that failed goes last, so that it holds up no other. */
async function claimFile(db: Db, { id: modelId }: EmbeddingModel): Promise<Claim | undefined> {
  const [claim] = await db.$queryRaw<Claim[]>`
    update knowledge_files
    set "embedAfter" = ${inSeconds(CLAIM_SECONDS)}, "embeddedBy" = ${modelId},
      "embeddedCount" = case when "embeddedBy" = ${modelId} then "embeddedCount" else 0 end
    where id = (
      select id from knowledge_files
      where name is not null and ("embeddedBy" is distinct from ${modelId} or "embeddedCount" < "passageCount")
        and ("embedAfter" is null or "embedAfter" <= ${new Date()})
      order by "embedAfter" nulls first, "passageCount", id limit 1 for no key update skip locked
    )
    returning id as "fileId", "embeddedCount" as first`;
  return claim;
}

/** Meanwhile the file may have been deleted, or taken up by another worker or for another model. */
function stillAt({ fileId, first }: Claim, model: EmbeddingModel) {
  return { id: fileId, embeddedBy: model.id, embeddedCount: first };
}

function store(db: Db, model: EmbeddingModel, claim: Claim, rows: object[]): Promise<void> {
  return db.$transaction(async (tx) => {
    const { count } = await tx.knowledgeFile.updateMany({
      where: stillAt(claim, model),
      data: { embeddedCount: claim.first + rows.length, embedAfter: null, refusal: null },
    });
    if (count === 0 || (await embeddingModel.read(tx))?.id !== model.id) return;
    await tx.$executeRaw`
      with given as (
        select * from json_to_recordset(${JSON.stringify(rows)}::json) as row(id int, vector text, signs text)
      ), vectors as (
        insert into embeddings ("passageId", vector) select id, vector::smallint[] from given
        on conflict ("passageId") do update set vector = excluded.vector
      )
      insert into embedding_signs ("passageId", "baseSlug", "embeddedBy", signs)
      select id, (select "baseSlug" from knowledge_files where id = ${claim.fileId}), ${model.id}, signs::varbit from given
      on conflict ("passageId") do update set "embeddedBy" = excluded."embeddedBy", signs = excluded.signs`;
    await embeddingProblem.remove(tx);
  });
}

async function putOff(db: Db, model: EmbeddingModel, claim: Claim, problem: CallProblem): Promise<Date> {
  const { message, reply } = problem;
  const retryAt = inSeconds(Math.min(reply.retryAfterSeconds || RETRY_SECONDS, LONGEST_WAIT_SECONDS));
  const data = isRefusedInput(problem)
    ? { embedAfter: inSeconds(LONGEST_WAIT_SECONDS), refusal: storable(message) }
    : { embedAfter: retryAt };
  await db.knowledgeFile.updateMany({ where: stillAt(claim, model), data });
  await embeddingProblem.write(db, { modelId: model.id, message });
  return retryAt;
}

function inSeconds(seconds: number): Date {
  return new Date(Date.now() + seconds * 1000);
}
