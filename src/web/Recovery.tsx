import { Component, type ReactNode } from 'react';
import { Button } from './kit/Button.tsx';
import { defineTexts } from './kit/i18n.ts';
import { Notice } from './kit/Notice.tsx';
import { defineStore, isNumber } from './kit/storage.ts';

const useTexts = defineTexts('recovery', {
  en: {
    title: 'This page needs a reload',
    text: 'Parlour may have been updated, or the network dropped. Your game is kept.',
    reload: 'Reload',
    missing: 'There is no such page',
  },
  ko: {
    title: '새로고침이 필요해요',
    text: '업데이트가 있었거나 네트워크가 끊겼을 수 있어요. 하던 게임은 그대로 있어요.',
    reload: '새로고침',
    missing: '없는 페이지예요',
  },
});

const RELOAD_GAP_MS = 20_000;
const reloadedAt = defineStore({ key: 'reloaded-at', version: 1, schema: isNumber, initial: 0 });

/** For a page that the server has outgrown. It will not reload twice in a row, so a lasting fault is shown instead. */
export function reloadOnce(): void {
  if (Math.abs(Date.now() - reloadedAt.get()) < RELOAD_GAP_MS) return;
  reloadedAt.set(Date.now());
  location.reload();
}

// After an upgrade the old page's scripts are gone. With no network, a reload would only lose the page.
addEventListener('vite:preloadError', () => fetch('.', { method: 'HEAD' }).then(reloadOnce, () => {}));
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

/** Shows a way on instead of a blank page. */
export class Recovery extends Component<{ readonly children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <NeedsReload /> : this.props.children;
  }
}
