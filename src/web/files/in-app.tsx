// Browsers inside apps such as KakaoTalk may ignore downloads and printing, and give no sign that they have.
import detectApp from 'inapp-spy';
import { Copy, ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineTexts } from '../locales/i18n.ts';
import { copyText } from '../platform/share.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { overlay } from '../ui/overlay.ts';
import { toast } from '../ui/toast.ts';

const useTexts = defineTexts('in-app', {
  en: {
    saveTitle: 'This app may not save files',
    saveText:
      'Copy the contents instead, and keep them in a note or a chat. Saved as a text file, they open in Parlour.',
    printTitle: 'This app may not print',
    printText: 'Open this page in your own browser, and print from there.',
    separate: 'Your own browser can save files, but your games, notes and records stay in this app.',
    copy: 'Copy the contents',
    open: 'Open in my browser',
    copyLink: 'Copy this page’s address',
    anyway: 'Try here anyway',
    copied: 'Copied',
    byHand: 'Press and hold this text to copy it',
  },
  ko: {
    saveTitle: '이 앱에서는 저장이 안 될 수 있어요',
    saveText:
      '대신 내용을 복사해서 메모나 채팅에 보관하세요. 텍스트 파일로 저장하면 Parlour에서 열 수 있어요.',
    printTitle: '이 앱에서는 인쇄가 안 될 수 있어요',
    printText: '이 페이지를 평소 쓰는 브라우저에서 열고 인쇄하세요.',
    separate: '다른 브라우저에서는 파일을 저장할 수 있지만, 여기서 한 게임과 메모, 기록은 옮겨지지 않아요.',
    copy: '내용 복사하기',
    open: '다른 브라우저로 열기',
    copyLink: '이 페이지 주소 복사하기',
    anyway: '그래도 여기서 해 보기',
    copied: '복사했어요',
    byHand: '이 글을 길게 눌러 복사하세요',
  },
});

const isKakaoTalk = /KAKAOTALK/i.test(navigator.userAgent);
const isInApp = isKakaoTalk || detectApp().isInApp;
const close = () => overlay.set(null);

function CopyButton({ text, label }: { readonly text: string; readonly label: string }) {
  const t = useTexts();
  const [hasFailed, setFailed] = useState(false);
  const copy = async () => ((await copyText(text)) ? toast(t('copied')) : setFailed(true));
  return hasFailed ? (
    <label className="stack tight">
      {t('byHand')}
      <textarea readOnly rows={4} value={text} onFocus={(event) => event.target.select()} />
    </label>
  ) : (
    <Button variant="primary" icon={<Copy />} onClick={copy}>
      {label}
    </Button>
  );
}

function Help({
  job,
  attempt,
  children,
}: {
  readonly job: 'save' | 'print';
  attempt(): void;
  readonly children: ReactNode;
}) {
  const t = useTexts();
  const tryAnyway = () => {
    close();
    // The dialog must be gone before the page is printed.
    setTimeout(attempt);
  };
  return (
    <Dialog title={t(`${job}Title`)} onClose={close}>
      <div className="stack">
        <p>{t(`${job}Text`)}</p>
        {children}
        <Button onClick={tryAnyway}>{t('anyway')}</Button>
      </div>
    </Dialog>
  );
}

/** It offers no way out to another browser, whose storage would not hold what is to be saved. */
function SaveHelp({ text, download }: { readonly text: string; download(): void }) {
  const t = useTexts();
  return (
    <Help job="save" attempt={download}>
      <CopyButton text={text} label={t('copy')} />
      <p className="soft">{t('separate')}</p>
    </Help>
  );
}

function PrintHelp() {
  const t = useTexts();
  const leave = () =>
    location.assign(`kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`);
  return (
    <Help job="print" attempt={() => print()}>
      {isKakaoTalk ? (
        <Button variant="primary" icon={<ExternalLink />} onClick={leave}>
          {t('open')}
        </Button>
      ) : (
        <CopyButton text={location.href} label={t('copyLink')} />
      )}
    </Help>
  );
}

/** Downloads at once in a browser of its own. Inside an app, offers the text first. */
export function offerDownload(text: string, download: () => void): void {
  if (isInApp) overlay.set(<SaveHelp text={text} download={download} />);
  else download();
}

export function printPage(): void {
  if (isInApp) overlay.set(<PrintHelp />);
  else print();
}
