import fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.argv[2] });
await pool.query('create table bare_decisions (id bigserial primary key, at timestamptz default now(), request jsonb)');
const app = fastify().post('/api/decisions', async ({ body }) => {
  await pool.query('insert into bare_decisions (request) values ($1)', [body]);
  return { decision: 'approve' };
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
