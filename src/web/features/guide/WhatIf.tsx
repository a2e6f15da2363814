import type { GameId } from '../../../games/index.ts';
import { useGuide } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { Ruling, Section } from '../../ui/Article.tsx';
import styles from './Guide.module.css';
import { useGuideTexts } from './texts.ts';

/** The questions that tables argue about, each of which opens to its answer. */
export default function WhatIf({ game, hasBox }: { readonly game: GameId; readonly hasBox: boolean }) {
  const [t, language, { questions, say }] = [useGuideTexts(), useLanguage(), useGuide(game)];
  return (
    <Section title={t('whatIf')}>
      <div className={styles.questions}>
        {questions.map(({ ask, answer, onScreen }) => (
          <details key={ask}>
            <summary>{say(ask, language)}</summary>
            <p>{say(answer, language)}</p>
            {onScreen && !hasBox && <Ruling>{say(onScreen, language)}</Ruling>}
          </details>
        ))}
      </div>
    </Section>
  );
}
