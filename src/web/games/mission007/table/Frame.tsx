import type { ReactNode } from 'react';
import { currentLimit, race } from '../../../../games/mission007/clock.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { TableProps } from '../../../game-api/manifest.ts';
import { useChange } from '../../../ui/change.ts';
import { classes } from '../../../ui/classes.ts';
import { TableBar } from '../../../ui/TableBar.tsx';
import { toast } from '../../../ui/toast.ts';
import { Blame } from '../aloud/Blame.tsx';
import { isApart } from '../presets.ts';
import { TableVoicesContext } from '../voice/context.ts';
import { useTableVoices } from '../voice/table-voices.tsx';
import { Ending } from './Ending.tsx';
import { showsTurn, useTableEvents } from './events.ts';
import { Fuse } from './Fuse.tsx';
import { Interlude } from './Interlude.tsx';
import styles from './Table.module.css';
import { useTableTexts } from './texts.ts';
import { useVerdict } from './verdict.ts';

export type Props = TableProps<Mission007>;

/** Tells the table of a call that is overruled once the recount has closed, since only the stacks would show it. */
function useLateOverruling({ view, hold }: Props, names: readonly string[]): void {
  const verdictOf = useVerdict();
  const { lastRound, options } = view;
  useChange(lastRound?.reason, () => {
    if (lastRound?.reason !== 'overruled' || hold?.kind === 'interlude') return;
    const { reason, taking } = verdictOf(lastRound, names, options);
    toast(`${reason} ${taking}`);
  });
}

/** What every way of playing shares: the bar, the sounds, the recount and the ending. `children` are the live table. */
export function Frame({
  children,
  className,
  ...props
}: Props & { readonly children: ReactNode; readonly className?: string }) {
  const t = useTableTexts();
  const { view, players, hold, ending, controls } = props;
  const names = players.map(({ name }) => name);
  useTableEvents(view, names, props.settings);
  useLateOverruling(props, names);
  const { shared, buttons } = useTableVoices(props);
  const stopped = hold?.kind === 'interlude' && view.lastRound && (
    <Interlude {...props} hold={hold} round={view.lastRound} />
  );
  const over = ending && <Ending view={view} names={names} {...ending} />;
  return (
    <div className={classes(styles.screen, ending && styles.scrolls, className)}>
      <TableBar
        controls={
          <>
            {buttons}
            {controls}
          </>
        }
      >
        {ending ? t('title') : t('round', { round: view.round + (stopped ? 0 : 1) })}
      </TableBar>
      <div className={styles.body} inert={hold !== null && !stopped}>
        <TableVoicesContext value={shared}>
          {over ||
            stopped ||
            (view.phase.kind === 'blame' ? <Blame {...props} phase={view.phase} /> : children)}
        </TableVoicesContext>
      </div>
    </div>
  );
}

/** The time left. A gun's silence burns like any other call, so that the fuse gives nothing away. */
export function TimeLeft({ view, settings, matchNow, forcedAt }: Props) {
  const { phase, options, seat } = view;
  if (phase.kind === 'last-card')
    return <Fuse since={phase.since} limitMs={options.limitMs} now={matchNow} />;
  // Apart, nobody can see who is hesitating. This fuse only guides the table, and its end does nothing.
  if (options.judge === 'aloud' && isApart(settings) && phase.kind === 'flip')
    return <Fuse since={phase.since} limitMs={options.limitMs} now={matchNow} />;
  const since = phase.kind === 'call' ? phase.since : (race(view)?.since ?? null);
  const isWaitedFor =
    'seat' in phase && phase.seat === seat && options.judge !== 'aloud' && showsTurn(view, settings.prompts);
  if (phase.kind === 'lead' && forcedAt !== null)
    return <Fuse since={phase.since} limitMs={forcedAt - phase.since} now={matchNow} />;
  return <Fuse since={since} limitMs={currentLimit(view)} now={matchNow} urgent={isWaitedFor} />;
}
