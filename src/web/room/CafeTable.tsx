import { useEffect, useState } from 'react';
import { openTable } from '../../client/routes.ts';
import type { Refusal } from '../../core/result.ts';
import { Notice } from '../kit/Notice.tsx';
import { navigate } from '../kit/navigation.ts';
import { Loading } from '../kit/Page.tsx';
import { useRefusalText } from '../refusals.ts';
import { SERVER } from '../server.ts';
import { useRoomTexts } from './texts.ts';

/** Where a printed table card leads: on to the room that its table has now. */
export default function CafeTable({ params: { table } }: { readonly params: { table: string } }) {
  const t = useRoomTexts();
  const refusalText = useRefusalText();
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    void openTable(SERVER, table).then((room) =>
      room.ok ? navigate(`/r/${room.value.code}`, { replace: true }) : setProblem(room.error),
    );
  }, [table]);
  return problem ? (
    <Notice title={t('link.cannotJoin')} text={refusalText(problem)} />
  ) : (
    <Loading label={t('link.joining')} />
  );
}
