import type { Seat } from '../../../../core/game.ts';
import { toggled } from '../../../../core/lists.ts';
import { BLAME_CORRECTION_MS } from '../../../../games/mission007/pacing.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { TableProps } from '../../../game-ui.ts';
import { seatColour } from '../art/palette.ts';
import { Fuse } from '../table/Fuse.tsx';
import styles from '../table/Interlude.module.css';
import { Press } from '../table/Press.tsx';
import { RecountCards } from '../table/Recount.tsx';
import { useTableTexts } from '../table/texts.ts';
import { useAloudTexts } from './texts.ts';

/** The recount under `aloud`, where the players judge. Each tap on a taker can be corrected for three seconds. */
export function Blame({ view, players, proposal, play, withdrawProposal, roomNow }: TableProps<Mission007>) {
  const t = useAloudTexts();
  const table = useTableTexts();
  const names = players.map(({ name }) => name);
  const takers = proposal?.action.type === 'blame' ? proposal.action.takers : [];
  const choose = (seat: Seat) => {
    const changed = toggled(takers, seat);
    if (changed.length > 0) void play({ type: 'blame', takers: changed });
    else withdrawProposal();
  };
  return (
    <main className={styles.interlude} data-blame>
      <div className={styles.verdict}>
        <h2>{t('who')}</h2>
        <p role="status">
          {takers.length > 0 ? t('giving', { names: takers.map((seat) => names[seat] ?? '') }) : t('how')}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className={styles.cards} aria-label={table('recount.title')} tabIndex={0}>
        <RecountCards pile={view.pile} options={view.options} names={names} shown={view.pile.length} />
      </section>
      <div className={styles.choices}>
        {names.map((name, seat) => (
          <Press
            key={name}
            className={styles.taker}
            style={{ background: seatColour(seat) }}
            aria-pressed={takers.includes(seat)}
            disabled={view.seat === null}
            onPress={() => choose(seat)}
          >
            {takers.includes(seat) && <b aria-hidden>{takers.indexOf(seat) + 1}</b>} {name}
          </Press>
        ))}
      </div>
      <Fuse
        since={proposal ? proposal.endsAt - BLAME_CORRECTION_MS : null}
        limitMs={BLAME_CORRECTION_MS}
        now={roomNow}
      />
    </main>
  );
}
