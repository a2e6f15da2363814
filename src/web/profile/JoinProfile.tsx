import { useState } from 'react';
import type { Refusal } from '../../core/result.ts';
import { useRefusalText } from '../app/refusals.ts';
import { useManifests } from '../games/context.ts';
import { navigate } from '../platform/navigation.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { hasRecovery } from './kept.ts';
import { mergeWith } from './sync.ts';
import { useProfileTexts } from './texts.ts';

/** Where a profile's link leads. It asks for a tap, because chat apps load links to preview them. */
export default function JoinProfile({ params }: { readonly params: { secret: string } }) {
  const t = useProfileTexts();
  const [manifests, refusalText] = [useManifests(), useRefusalText()];
  const [problem, setProblem] = useState<Refusal | null>(null);
  const join = async () => {
    const merged = await mergeWith(manifests, params.secret);
    if (!merged.ok) return setProblem(merged.error);
    hasRecovery.set(true);
    // The secret must not stay in an address that may be copied.
    navigate('/me', { replace: true });
  };
  return (
    <Notice title={t('joinTitle')} text={t('joinText')}>
      {problem && (
        <p role="alert">
          {refusalText(problem.code === 'bad-request' ? { ...problem, code: 'no-profile' } : problem)}
        </p>
      )}
      <Button variant="primary" onClick={join}>
        {t('join')}
      </Button>
    </Notice>
  );
}
