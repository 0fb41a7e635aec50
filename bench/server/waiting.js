import { join } from "node:path";
import Sqlite from "libsql";

/** Turns the one table in a stopped server's folder into so many, each with the same rows and the same deadline. */
export function multiplyTable(folder, count) {
  const database = new Sqlite(join(folder, "underpar.db"));
  const numbers = `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count - 1})`;
  database.exec(`
    ${numbers} insert into changes (room, part, seq, at, game, checkpoint, change)
    select room || n, part, seq, at, game, checkpoint, change from numbers, changes;
    ${numbers} insert into due (subject, kind, at) select subject || n, kind, at + n from numbers, due;
    pragma wal_checkpoint(truncate)`);
  const [{ waiting }] = database.prepare("select count(*) as waiting from due").all();
  database.close();
  return waiting;
}
