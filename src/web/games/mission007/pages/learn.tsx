import { useMemo } from 'react';
import { mission007 } from '../../../../games/mission007/definition.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import { SPOKEN_WORD } from '../../../../games/mission007/words.ts';
import { CoursePage } from '../../../features/lessons/CoursePage.tsx';
import type { Course } from '../../../features/lessons/course.ts';
import { spotsOf, whyNot } from '../lessons/coaching.ts';
import { lessonsWith } from '../lessons/scripts.ts';
import { type LessonText, useLessonTexts } from '../lessons/texts.ts';
import type { Props } from '../table/Frame.tsx';
import { Table } from '../table/Table.tsx';

/** A lesson's clock waits, so the start of speech is no move. Whatever custom word is spoken is the script's. */
function LessonTable(props: Props) {
  const scripted = useLessonTexts()('customWord');
  const play: Props['play'] = async (action) => {
    if (action.type === 'begin') return {};
    if (action.type !== 'call') return props.play(action);
    const words = action.words.map((word) => (word === SPOKEN_WORD ? scripted : word));
    return props.play({ type: 'call', words });
  };
  return <Table {...props} play={play} />;
}

export default function Learn() {
  const word = useLessonTexts()('customWord');
  const lessons = useMemo(() => lessonsWith(word), [word]);
  const course: Course<Mission007, LessonText> = {
    game: mission007,
    title: 'title',
    lessons,
    Table: LessonTable,
    say: (text, language) => useLessonTexts.in(language)(text),
    spotsOf,
    whyNot,
  };
  return <CoursePage course={course} />;
}
