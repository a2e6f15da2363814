import { useEffect, useState } from 'react';
import { findParty } from '../../../../client/routes.ts';
import { SERVER } from '../../../player/server.ts';

/** The room of the party that is at a cafe table, asked for every so often. An outage changes nothing. */
export function useParty(table: string | null, everyMs: number): string | null {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    if (table === null) return;
    let isShown = true;
    const look = async () => {
      const party = isShown && (await findParty(SERVER, table));
      if (!party || !isShown) return;
      if (party.ok) setCode(party.value.code);
      setTimeout(look, everyMs);
    };
    void look();
    return () => {
      isShown = false;
    };
  }, [table, everyMs]);
  return table === null ? null : code;
}
