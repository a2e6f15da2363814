// Screens that show what the server says now. They ask again every few seconds, which works through any process of a
// cluster and any restart.

import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { mayMend } from '../../client/routes.ts';
import type { Refusal, Result } from '../../core/result.ts';
import { defineTexts } from '../locales/i18n.ts';
import { isPageVisible } from '../platform/visibility.ts';
import { Notice } from '../ui/Notice.tsx';
import { Loading } from '../ui/Page.tsx';
import { useStable } from '../ui/stable.ts';
import { toast } from '../ui/toast.ts';
import { askAs } from './clubs.ts';
import { useRefusalText } from './refusals.ts';

const useTexts = defineTexts('club', 'refusals');

const RETRY_MS = 3000;

export function useClubRefusalText(): (refusal: Refusal) => string {
  const [t, otherText] = [useTexts(), useRefusalText()];
  return (refusal) => (t.has(refusal.code) ? t(refusal.code) : otherText(refusal));
}

export interface Answer<Value> {
  /** It stays through an outage, and goes with any other refusal. */
  readonly value: Value | null;
  readonly problem: Refusal | null;
  readonly isPassing: boolean;
  refresh(): Promise<void>;
  /** Takes a fresher value, as from a command. */
  set(value: Value): void;
}

/** With no `everyMs` it asks once, or until there is an answer. It rests while the page is hidden. */
export function useAnswer<Value>(path: string, body: object = {}, everyMs?: number): Answer<Value> {
  const question = path + JSON.stringify(body);
  const [heard, setHeard] = useState<{ question: string; value: Value | null; last: Result<Value> } | null>(
    null,
  );
  const latest = useRef(0);
  const hear = (last: Result<Value>) =>
    setHeard((before) => {
      const kept = mayMend(last) && before?.question === question ? before.value : null;
      return { question, last, value: last.ok ? last.value : kept };
    });
  const look = useStable(async () => {
    const number = ++latest.current;
    const answer = await askAs<Value>(path, body);
    // An answer that a later one has overtaken would turn the screen back.
    if (number === latest.current) hear(answer);
    return mayMend(answer) ? RETRY_MS : everyMs;
  });
  const isResting = !useStore(isPageVisible) && heard !== null && everyMs !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `look` asks whatever the question is now
  useEffect(() => {
    if (isResting) return;
    let [timer, isShown]: [ReturnType<typeof setTimeout> | undefined, boolean] = [undefined, true];
    const keepLooking = async () => {
      const waitMs = await look();
      if (isShown && waitMs !== undefined) timer = setTimeout(keepLooking, waitMs);
    };
    void keepLooking();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [question, isResting, look]);
  const { value = null, last } = heard?.question === question ? heard : {};
  return {
    value,
    problem: last && !last.ok ? last.error : null,
    isPassing: !last || mayMend(last),
    refresh: async () => void (await look()),
    set(fresh) {
      latest.current++;
      hear({ ok: true, value: fresh });
    },
  };
}

/** A whole screen for an answer that has not come, or is a refusal. */
export function Unanswered({
  answer: { problem, isPassing },
}: {
  readonly answer: Answer<unknown>;
}): ReactNode {
  const [t, refusalText] = [useTexts(), useClubRefusalText()];
  if (!problem) return <Loading />;
  return isPassing ? (
    <Loading label={refusalText(problem)} />
  ) : (
    <Notice title={t('title')} text={refusalText(problem)} />
  );
}

/** Says that what the screen shows may be out of date. */
export function Outage({ answer: { problem } }: { readonly answer: Answer<unknown> }): ReactNode {
  const t = useTexts();
  return (
    problem && (
      <p role="alert" className="soft">
        {t('outage')}
      </p>
    )
  );
}

/** Gives a function that sends a request, unless the same one is on its way, and shows why if it is refused. It then gives null. */
export function useSend(): <Value>(path: string, body?: object) => Promise<Value | null> {
  const refusalText = useClubRefusalText();
  const sending = useRef(new Set<string>());
  return async <Value,>(path: string, body?: object) => {
    const request = path + JSON.stringify(body);
    if (sending.current.has(request)) return null;
    sending.current.add(request);
    const answer = await askAs<Value>(path, body);
    sending.current.delete(request);
    if (!answer.ok) toast(refusalText(answer.error));
    return answer.ok ? answer.value : null;
  };
}
