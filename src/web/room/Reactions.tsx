import { SmilePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { REACTIONS, type Reaction } from '../../protocol/constants.ts';
import { reactionsOn } from '../app/Settings.tsx';
import { announce } from '../ui/announce.ts';
import { IconButton } from '../ui/Button.tsx';
import { nameAt, type RoomContext } from './handle.ts';
import styles from './Match.module.css';
import { useRoomTexts } from './texts.ts';

const FACES: Readonly<Record<Reaction, string>> = {
  clap: '👏',
  laugh: '😂',
  wow: '😮',
  think: '🤔',
  oops: '😅',
  hurry: '⏰',
};
const SHOWN_MS = 2600;

/** Opens a row of faces under the bar. It stays open, so that each reaction is one tap. */
export function ReactionButton({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t('menu.react')} aria-expanded={open} onClick={() => setOpen(!open)}>
        <SmilePlus />
      </IconButton>
      {open && (
        <div className={styles.faces}>
          {REACTIONS.map((reaction) => (
            <IconButton
              key={reaction}
              label={t(`reactions.${reaction}`)}
              onClick={() => room.ask({ type: 'react', reaction })}
            >
              {FACES[reaction]}
            </IconButton>
          ))}
        </div>
      )}
    </>
  );
}

let lastId = 0;

export function ReactionStream({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const [shown, setShown] = useState<readonly { id: number; name: string; reaction: Reaction }[]>([]);
  const show = useEffectEvent((seat: Seat, reaction: Reaction) => {
    if (!reactionsOn.get()) return;
    const added = { id: ++lastId, name: nameAt(room, seat), reaction };
    announce(`${added.name}: ${t(`reactions.${reaction}`)}`);
    setShown((before) => [...before.slice(-3), added]);
    setTimeout(() => setShown((before) => before.filter((other) => other !== added)), SHOWN_MS);
  });
  useEffect(() => room.handle.client.onReaction(show), [room.handle]);
  return (
    <div className={styles.stream} aria-hidden>
      {shown.map(({ id, name, reaction }) => (
        <p key={id}>
          <span>{FACES[reaction]}</span> {name}
        </p>
      ))}
    </div>
  );
}
