import { useLanguage } from '../../../kit/language.ts';
import { SharedDevice } from '../../../local/SharedDevice.tsx';
import { FlatTable } from '../aloud/FlatTable.tsx';
import { useAloudTexts } from '../aloud/texts.ts';
import { entry } from '../entry.tsx';

export default function Aloud() {
  const { title } = entry.describe(useLanguage());
  return (
    <SharedDevice
      game="mission007"
      title={title}
      intro={useAloudTexts()('intro')}
      defaults={{ options: { players: 4, judge: 'aloud' } }}
      Table={FlatTable}
    />
  );
}
