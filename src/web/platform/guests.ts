// A cafe table's tablet is used by one party after another, on a device that has an owner. Its address says so, as
// `?table=ID`, and everything that such a page stores is kept apart from the owner's and from other tables'.

const search = new URLSearchParams(location.search);
const id = search.get('table');

/** Null except on a table's tablet. `name` is as it is written on the table's card, and `key` lets it report to a cafe's staff. */
export const guestTable =
  id && /^[\w-]+$/.test(id) ? { id, name: search.get('name'), key: search.get('key') } : null;

/** What the name of every key and database begins with. */
export const STORAGE_PREFIX = guestTable ? `guests:${guestTable.id}:` : '';

const withQuery = (path: string, fields: Readonly<Record<string, string | null | undefined>>): string => {
  const query = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
};

/** The tablet's own first page, perhaps with a game and a way to play it already chosen. */
export const tabletRoute = (choice: { readonly game?: string; readonly way?: string } = {}): string =>
  withQuery(`/t/${guestTable?.id}/display`, { name: guestTable?.name, ...choice });

/** Loads the page again as this table's tablet. Stores are opened as a page loads, so only a load can change them. */
export function becomeTablet(table: string, name: string | null, key: string | null): void {
  location.replace(`${withQuery(location.pathname, { table, name, key })}${location.hash}`);
}
