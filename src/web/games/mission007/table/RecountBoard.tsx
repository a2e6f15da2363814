import { type ComponentProps, useLayoutEffect, useRef } from 'react';
import styles from './Interlude.module.css';
import { hasSound, RecountCards } from './Recount.tsx';
import { useTableTexts } from './texts.ts';

const WIDEST_PX = 256;
/** The most of the board's width that one card takes. */
const WIDEST_SHARE = 0.27;
const PRECISION_PX = 3;

/** Gives the cards the largest width at which all of them show. Their height depends on how their words wrap. */
function fitCards(board: HTMLElement): void {
  const setWidth = (px: number) => board.style.setProperty('--fitted', `${px}px`);
  let [fits, tooWide] = [0, Math.min(WIDEST_PX, board.clientWidth * WIDEST_SHARE)];
  while (tooWide - fits > PRECISION_PX) {
    const tried = Math.floor((fits + tooWide) / 2);
    setWidth(tried);
    if (board.scrollHeight > board.clientHeight) tooWide = tried;
    else fits = tried;
  }
  setWidth(fits);
}

/** A recount that fills the room that it is given, since nobody can scroll a TV. */
export function RecountBoard(props: ComponentProps<typeof RecountCards>) {
  const t = useTableTexts();
  const board = useRef<HTMLElement>(null);
  const isTaller = hasSound(props.playback);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the first sound adds a row to every card
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    fitCards(element);
    const watcher = new ResizeObserver(() => fitCards(element));
    // The border box stays the same when a scroll bar comes or goes.
    watcher.observe(element, { box: 'border-box' });
    return () => watcher.disconnect();
  }, [isTaller]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={board} className={styles.cards} aria-label={t('recount.title')} tabIndex={0}>
      <RecountCards {...props} />
    </section>
  );
}
