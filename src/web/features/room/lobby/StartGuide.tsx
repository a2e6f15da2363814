import { useGuide } from '../../../game-api/context.ts';
import { Questions } from '../../guide/Questions.tsx';
import type { RoomContext } from '../handle.ts';

export default function StartGuide({ room }: { readonly room: RoomContext }) {
  const { game, seats } = room.table;
  return (
    <Questions
      guide={useGuide(game)}
      players={seats.length}
      hasBox={false}
      onStart={(audience) => room.ask({ type: 'guide', request: { do: 'start', audience } })}
    />
  );
}
