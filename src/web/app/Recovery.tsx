import { Component, type ReactNode, useEffect } from 'react';
import { defineTexts } from '../locales/i18n.ts';
import { reportFault } from '../platform/faults.ts';
import { keepTrying } from '../platform/retry.ts';
import { defineStore, isNumber } from '../platform/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

const useTexts = defineTexts('recovery', {
  en: {
    title: 'This page needs a reload',
    text: 'Parlour may have been updated, or the network dropped. Your game is kept.',
    reload: 'Reload',
    waiting: 'Waiting for the network',
    waitingText: 'This page will open by itself when the network is back. Your game is kept.',
    missing: 'There is no such page',
  },
  ko: {
    title: '새로고침이 필요해요',
    text: '업데이트가 있었거나 네트워크가 끊겼을 수 있어요. 하던 게임은 그대로 있어요.',
    reload: '새로고침',
    waiting: '네트워크를 기다리는 중이에요',
    waitingText: '다시 연결되면 저절로 열려요. 하던 게임은 그대로 있어요.',
    missing: '없는 페이지예요',
  },
});

const PROBE_MS = 10_000;
const RELOAD_GAP_MS = 20_000;
const reloadedAt = defineStore({ key: 'reloaded-at', version: 1, schema: isNumber, initial: 0 });

/** For a page that the server has outgrown. It will not reload twice in a row, so a lasting fault is shown instead. */
export function reloadOnce(): void {
  if (Math.abs(Date.now() - reloadedAt.get()) < RELOAD_GAP_MS) return;
  reloadedAt.set(Date.now());
  location.reload();
}

/** The errors that came from fetching a screen's code. */
const loadErrors = new WeakSet<object>();
addEventListener('vite:preloadError', ({ payload }) => {
  // Code that arrived and then threw is reported here too. Every browser's message for a failed fetch has this word.
  if (/import/i.test(payload.message)) loadErrors.add(payload);
});
// A process that joined a cluster after this page loaded is not in the page's policy.
addEventListener('securitypolicyviolation', (event) => event.blockedURI.startsWith('ws') && reloadOnce());

export function NeedsReload() {
  const t = useTexts();
  return (
    <Notice title={t('title')} text={t('text')}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </Notice>
  );
}

export function NotFound() {
  return <Notice title={useTexts()('missing')} />;
}

/**
 * Browsers remember a failed import for as long as the page lives, and after an upgrade the old page's scripts are
 * gone, so only a reload tries again. It waits for the server, without which it would lose the page.
 */
function ReloadWhenReachable() {
  useEffect(() => {
    let isShown = true;
    const stop = keepTrying(async () => {
      const signal = AbortSignal.timeout(PROBE_MS);
      const response = await fetch('.', { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
      if (response?.ok && isShown) reloadOnce();
      return false;
    });
    return () => {
      isShown = false;
      stop();
    };
  }, []);
  return null;
}

function WaitingForNetwork() {
  const t = useTexts();
  return <Notice title={t('waiting')} text={t('waitingText')} />;
}

interface RecoveryProps {
  /** For an extra beside the screen, which just stays away while it cannot be shown. */
  readonly quiet?: boolean;
  readonly children: ReactNode;
}

/** Shows a way on instead of a blank page. */
export class Recovery extends Component<RecoveryProps, { failure: 'loading' | 'other' | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: object) {
    return { failure: loadErrors.has(error) ? 'loading' : 'other' };
  }

  override componentDidCatch(error: object) {
    if (!loadErrors.has(error)) reportFault(error);
  }

  override render() {
    const { quiet, children } = this.props;
    if (!this.state.failure) return children;
    if (this.state.failure === 'other') return !quiet && <NeedsReload />;
    return (
      <>
        <ReloadWhenReachable />
        {!quiet && <WaitingForNetwork />}
      </>
    );
  }
}
