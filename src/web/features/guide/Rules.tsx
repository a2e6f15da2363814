import { Presentation } from 'lucide-react';
import type { GameId } from '../../../games/index.ts';
import { useGuide, useManifests } from '../../game-api/context.ts';
import { type GameGuide, type GuideStep, suits } from '../../game-api/guide.ts';
import { useLanguage } from '../../locales/language.ts';
import { Ruling, Section } from '../../ui/Article.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import styles from './Guide.module.css';
import { useGuideTexts } from './texts.ts';
import WhatIf from './WhatIf.tsx';

type Line = Pick<GuideStep, 'say' | 'only' | 'kind'>;

/**
 * The guide's captions as prose, for any number of players. It describes the game with its box, and `forScreens`
 * adds our rulings for screens.
 */
export function Rules({ guide, forScreens }: { readonly guide: GameGuide; readonly forScreens: boolean }) {
  const language = useLanguage();
  const say = (line: Line) => guide.say(line.say, language);
  return guide.chapters.map(({ title, steps, notes = [], Figure }) => {
    const lines = [...steps, ...notes];
    const rules = lines.filter((line) => !line.kind && suits(line, true));
    const rulings = lines.filter((line) => line.kind === 'ruling' && (forScreens || suits(line, true)));
    return (
      <Section key={title} title={guide.say(title, language)}>
        {rules.length > 0 && <p>{rules.map(say).join(' ')}</p>}
        {Figure && <Figure />}
        {rulings.length > 0 && <Ruling>{rulings.map(say).join(' ')}</Ruling>}
      </Section>
    );
  });
}

export function RulesPage({ game }: { readonly game: GameId }) {
  const t = useGuideTexts();
  const { title } = useManifests()[game].describe(useLanguage());
  return (
    <Page wide title={t('rules', { title })} className="stack loose">
      <LinkButton to={`/${game}/guide`} icon={<Presentation />}>
        {t('watch')}
      </LinkButton>
      <div className={styles.rules}>
        <Rules guide={useGuide(game)} forScreens />
      </div>
      <WhatIf game={game} hasBox={false} />
    </Page>
  );
}
