// Makes an empty database in the folder that it is given. That takes several times the memory of serving one, and only a
// process that ends gives all of it back. It is JavaScript, as Node runs it straight from this folder.
import { PGlite } from '@electric-sql/pglite';

const db = await PGlite.create(process.argv[2]);
await db.close();
