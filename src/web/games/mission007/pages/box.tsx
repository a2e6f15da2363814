import { useStore } from '@nanostores/react';
import { z } from 'zod';
import { CARDS } from '../../../../games/mission007/cards.ts';
import { type BoxedTable, BoxPage } from '../../../features/party/BoxPage.tsx';
import { defineStore } from '../../../platform/storage.ts';
import { Section } from '../../../ui/Article.tsx';
import { dealOfBox } from '../box/deal.ts';
import { RecountHelper } from '../box/RecountHelper.tsx';
import { Split } from '../box/Split.tsx';
import { useBoxTexts } from '../box/texts.ts';

const pile = defineStore({
  key: 'mission007-boxed-pile',
  version: 1,
  schema: z.array(z.enum(CARDS)).readonly(),
  initial: [],
});

function Helpers(table: BoxedTable) {
  const t = useBoxTexts();
  const cards = useStore(pile);
  const players = table.names.length;
  const { each, left } = dealOfBox(players);
  return (
    <>
      <Section title={t('deal')}>
        <p>
          <strong>{t('each', { each })}</strong> {left > 0 && t('left', { left })}
        </p>
      </Section>
      <RecountHelper {...table} cards={cards} onCards={pile.set} />
      {players > 2 && <Split players={players} counted={cards.length} />}
    </>
  );
}

export default function Box() {
  return (
    <BoxPage game="mission007" whoStarts={useBoxTexts()('whoStarts')}>
      {(table) => <Helpers {...table} />}
    </BoxPage>
  );
}
