/** Resolves to the size of the database in bytes. D1 tells it only beside the result of a query. */
export async function sizeOfD1(db: D1Database): Promise<string> {
  const { meta } = await db.prepare("SELECT 1").run();
  return String(meta.size_after);
}
