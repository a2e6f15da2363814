import { useStore } from '@nanostores/react';
import { BookOpen, Check, GraduationCap, Play } from 'lucide-react';
import { useParams, useSearchParams } from 'wouter';
import type { GameTypes } from '../../../core/game.ts';
import type { GameId } from '../../../games/index.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useLanguage } from '../../locales/language.ts';
import { navigate } from '../../platform/navigation.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { LinkList } from '../../ui/LinkList.tsx';
import { Page } from '../../ui/Page.tsx';
import type { Course } from './course.ts';
import { Player } from './Player.tsx';
import { progress } from './progress.ts';
import type { Lesson } from './script.ts';
import { useCoachTexts } from './texts.ts';

/** `learn` lists the lessons, and `learn/LESSON` plays one. */
export function CoursePage<T extends GameTypes, Text extends string>({
  course,
}: {
  readonly course: Course<T, Text>;
}) {
  const t = useCoachTexts();
  const language = useLanguage();
  const reached = useStore(progress);
  const [search] = useSearchParams();
  const { game, lessons, say } = course;
  const list = `/${game.id}/learn`;
  const stepIn = ({ id }: Lesson<T, Text>) => reached[`${game.id}/${id}`] ?? 0;
  const wanted = useParams()['*'];
  const lesson = lessons.find(({ id }) => id === wanted);

  if (lesson) {
    const onStep = (step: number) => {
      // Going through a lesson again does not take its tick away.
      if (step > stepIn(lesson)) progress.update((all) => ({ ...all, [`${game.id}/${lesson.id}`]: step }));
      if (step === lesson.steps.length) navigate(`${list}?done`, { replace: true });
    };
    return (
      <Player
        course={course}
        lesson={lesson}
        from={stepIn(lesson) % lesson.steps.length}
        onStep={onStep}
        onExit={() => navigate(list, { replace: true })}
      />
    );
  }

  const links = lessons.map((listed) => {
    const step = stepIn(listed);
    const isDone = step >= listed.steps.length;
    const state = isDone
      ? t('done')
      : step > 0
        ? t('resume', { step: step + 1 })
        : t('minutes', { count: listed.minutes });
    return {
      to: `${list}/${listed.id}`,
      icon: isDone ? <Check /> : <GraduationCap />,
      title: say(listed.title, language),
      text: `${state} · ${say(listed.summary, language)}`,
    };
  });
  const isDone = search.has('done');
  return (
    <Page art={<Cover game={game.id as GameId} />} title={say(course.title, language)} className="stack">
      {isDone && (
        <p role="status">
          <strong>{t('finished')}</strong>
        </p>
      )}
      <LinkList links={links} />
      <LinkButton
        to={`/solo/${game.id}?easy`}
        size="large"
        variant={isDone ? 'primary' : 'secondary'}
        icon={<Play />}
      >
        {t('play')}
      </LinkButton>
      <LinkButton to={`/${game.id}/rules`} variant="quiet" icon={<BookOpen />}>
        {t('rules')}
      </LinkButton>
    </Page>
  );
}
