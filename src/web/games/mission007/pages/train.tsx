import { useStore } from '@nanostores/react';
import { Download, Play } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { itemAt } from '../../../../core/lists.ts';
import {
  callFor,
  merged,
  progressFile,
  readProgress,
  type Situation,
  scoreOf,
  weakSpots,
  withRun,
} from '../../../../games/mission007/training.ts';
import { downloadJson } from '../../../features/files/json-files.ts';
import { OpenFileButton } from '../../../features/files/OpenFileButton.tsx';
import { Cover } from '../../../game-api/Cover.tsx';
import { ALONE } from '../../../game-api/voice.ts';
import { Point, Section } from '../../../ui/Article.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { toast } from '../../../ui/toast.ts';
import { CardFace } from '../art/CardFace.tsx';
import { useWording } from '../table/wording.ts';
import { drillIn } from '../training/links.ts';
import { type EndedRun, Run } from '../training/Run.tsx';
import { training } from '../training/store.ts';
import { useTrainingTexts } from '../training/texts.ts';
import { useSituationText, WeakSpots } from '../training/WeakSpots.tsx';
import { MicrophoneChoice } from '../voice/Preparation.tsx';

const SLOWNESS = 4;
const SPOTS_SHOWN = 5;

interface Outcome extends EndedRun {
  readonly drill: Situation | null;
  readonly isBest: boolean;
}

function Slip({ cards, said }: EndedRun) {
  const t = useTrainingTexts();
  const wording = useWording();
  const card = itemAt(cards, -1);
  const right = wording.call(callFor(cards.slice(0, -1), card));
  return (
    <Point art={<CardFace card={card} label={wording.card(card)} />} title="">
      {said ? t('said', { said: wording.call(said), right }) : t('late', { right })}
    </Point>
  );
}

function LastRun(run: Outcome) {
  const t = useTrainingTexts();
  return (
    <div role="alert" className="stack tight">
      <h2>
        {t('score', { count: scoreOf(run) })} {run.isBest && `· ${t('newBest')}`}
      </h2>
      {run.hasSlipped && <Slip {...run} />}
    </div>
  );
}

export default function Train() {
  const t = useTrainingTexts();
  const describe = useSituationText();
  const [search] = useSearchParams();
  const progress = useStore(training);
  const [running, setRunning] = useState<{ readonly drill: Situation | null } | null>(null);
  const [last, setLast] = useState<Outcome | null>(null);
  const [slow, setSlow] = useState(false);

  if (running) {
    const { drill } = running;
    const isPlain = !drill && !slow;
    const finish = (run: EndedRun) => {
      setRunning(null);
      if (run.cards.length === 0) return;
      setLast({ ...run, drill, isBest: isPlain && scoreOf(run) > (progress.bests[0] ?? 0) });
      training.update((before) => withRun(before, run, isPlain));
    };
    return <Run drill={drill} slowness={slow ? SLOWNESS : 1} onEnd={finish} />;
  }

  const spots = weakSpots(progress).slice(0, SPOTS_SHOWN);
  const drill = last ? last.drill : drillIn(search);
  const importFile = (json: unknown) => {
    training.update((own) => merged(own, readProgress(json)));
    toast(t('imported'));
  };
  return (
    <Page art={<Cover game="mission007" />} title={t('title')} className="stack">
      {last ? <LastRun {...last} /> : <p>{t('intro')}</p>}
      <Button
        size="large"
        variant="primary"
        icon={<Play />}
        autoFocus={last !== null}
        onClick={() => setRunning({ drill })}
      >
        {t(last ? 'again' : drill ? 'drill' : 'start')}
      </Button>
      {drill && (
        <>
          <p className="soft">{t('drilled', { situation: describe(drill) })}</p>
          <Button onClick={() => setRunning({ drill: null })}>{t('start')}</Button>
        </>
      )}
      <MicrophoneChoice voices={ALONE} isJudged />
      <Switch label={t('slow')} hint={t('slowHint')} checked={slow} onChange={setSlow} />
      <div className="columns">
        <Section title={t('bests')}>
          <p>{progress.bests.map((count) => t('score', { count })).join(' · ') || t('noBests')}</p>
        </Section>
        <Section title={t('weak')}>
          {spots.length === 0 && <p>{t('noWeak')}</p>}
          <WeakSpots spots={spots} onDrill={(situation) => setRunning({ drill: situation })} />
        </Section>
      </div>
      <p className="soft">{t('kept')}</p>
      <div className="row">
        <Button
          size="small"
          icon={<Download />}
          onClick={() => downloadJson('mission007-training.json', progressFile(progress))}
        >
          {t('export')}
        </Button>
        <OpenFileButton size="small" onOpen={importFile}>
          {t('import')}
        </OpenFileButton>
      </div>
    </Page>
  );
}
