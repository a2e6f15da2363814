import { Play } from 'lucide-react';
import { useState } from 'react';
import { toggled } from '../../../core/lists.ts';
import type { Audience } from '../../../protocol/guide.ts';
import { chaptersFor, type GameGuide } from '../../game-api/guide.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { scriptFor, secondsOf } from './script.ts';
import { useGuideTexts } from './texts.ts';

/** The nearest number of players that the game allows. */
export const fitPlayers = ({ players }: GameGuide, count: number): number =>
  Math.min(Math.max(count, ...players.slice(0, 1)), ...players.slice(-1));

interface QuestionsProps {
  readonly guide: GameGuide;
  readonly players: number;
  readonly hasBox: boolean;
  onStart(audience: Audience): void;
}

/** What the guide asks first, so that it can leave out whatever does not apply. */
export function Questions({ guide, onStart, ...assumed }: QuestionsProps) {
  const [t, language] = [useGuideTexts(), useLanguage()];
  const [audience, setAudience] = useState<Audience>({
    players: fitPlayers(guide, assumed.players),
    hasBox: assumed.hasBox,
    extras: [],
  });
  const change = (part: Partial<Audience>) => setAudience({ ...audience, ...part });
  const minutes = Math.round(secondsOf(scriptFor(guide, audience)) / 60);
  return (
    <div className="stack">
      <Segmented
        label={t('ask.players')}
        value={audience.players}
        options={guide.players.map((value) => ({ value, label: value }))}
        onChange={(players) => change({ players })}
      />
      <Segmented
        label={t('ask.box')}
        value={audience.hasBox}
        options={[true, false].map((value) => ({ value, label: t(value ? 'ask.withBox' : 'ask.onScreens') }))}
        onChange={(hasBox) => change({ hasBox })}
      />
      {chaptersFor(guide, audience)
        .filter(({ isOptional }) => isOptional)
        .map(({ title }) => (
          <Switch
            key={title}
            label={t('ask.extra', { title: guide.say(title, language) })}
            hint={t('ask.extraHint')}
            checked={audience.extras.includes(title)}
            onChange={() => change({ extras: toggled(audience.extras, title) })}
          />
        ))}
      <Button size="large" variant="primary" icon={<Play />} onClick={() => onStart(audience)}>
        {t('ask.start', { count: minutes })}
      </Button>
    </div>
  );
}
