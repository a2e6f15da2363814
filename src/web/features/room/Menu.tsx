import {
  ArrowLeft,
  Bot,
  CircleHelp,
  CircleStop,
  Flag,
  House,
  LogOut,
  MenuIcon,
  Pause,
  QrCode,
  Settings2,
  Smartphone,
} from 'lucide-react';
import { type ReactNode, Suspense, use, useState } from 'react';
import { games } from '../../../games/index.ts';
import { guestTable } from '../../platform/guests.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { lazyScreen } from '../../ui/lazy-screen.ts';
import { Name } from '../../ui/Name.tsx';
import { SoundButton } from '../../ui/SoundButton.tsx';
import { SettingsDialog } from '../../ui/settings-dialog.ts';
import { toast } from '../../ui/toast.ts';
import { CallStaff } from './cafe/CallStaff.tsx';
import { EndingCost } from './ending-cost.ts';
import { leaveRoom, nameAt, type RoomContext, stuckSeats } from './handle.ts';
import { Invitation } from './Invitation.tsx';
import styles from './Match.module.css';
import { NotifySwitch } from './own-games/NotifySwitch.tsx';
import { isRemovable, RemoveMember } from './RemoveMember.tsx';
import { TalkButton } from './talk/Talk.tsx';
import { useRoomTexts } from './texts.ts';
import { WaitingChoice, WaitingList } from './Waiting.tsx';
import { WayBack } from './way-back.ts';

const WhatIf = lazyScreen(() => import('../guide/WhatIf.tsx'));

type Panel = 'menu' | 'rules' | 'settings' | 'invite' | 'resign' | 'end' | { readonly pass: string } | null;

interface MenuProps {
  readonly room: RoomContext;
  open(panel: Panel): void;
}

function Menu({ room, open }: MenuProps) {
  const t = useRoomTexts();
  const back = use(WayBack);
  const { table, seat, may, ask } = room;
  const { isLocal, isReserved } = table.policy;
  const own = seat === null ? undefined : table.seats[seat];
  const plays = may('abandon');
  const voted = seat !== null && table.votes.includes(seat);
  const item = (icon: ReactNode, label: string, act: () => unknown) => (
    <Button
      key={label}
      icon={icon}
      className={styles.item}
      onClick={() => {
        open(null);
        act();
      }}
    >
      {label}
    </Button>
  );
  const pause = async () => (await ask({ type: 'pause' })).refusal || toast(t('menu.pausing'));
  const transfer = async () => {
    const { pass } = await ask({ type: 'request-transfer' });
    if (pass) open({ pass });
  };
  // A table's tablet shows its party's room for as long as they are there.
  const isTablet = room.isDisplay && guestTable !== null;
  const online = [
    plays && may('pause') && item(<Pause />, t('menu.pauses', { count: own?.pausesLeft }), pause),
    ...stuckSeats(room).map((other) =>
      item(<Bot />, t('menu.toBot', { name: nameAt(room, other) }), () =>
        ask({ type: 'hand-to-bot', seat: other }),
      ),
    ),
    !isReserved && item(<QrCode />, t('invite.title'), () => open('invite')),
    may('request-transfer') && item(<Smartphone />, t('menu.transfer'), transfer),
    plays &&
      item(<CircleStop />, t(voted ? 'menu.keepPlaying' : 'menu.abandon'), () =>
        ask({ type: 'abandon', agree: !voted }),
      ),
    plays
      ? item(<Flag />, t('menu.resign'), () => open('resign'))
      : !isTablet && item(<LogOut />, t('menu.leave'), () => leaveRoom(room)),
  ];
  return (
    <div className={styles.menu}>
      <WaitingList room={room} />
      <WaitingChoice room={room} />
      {plays && !isLocal && !games[table.game].pacing.timing && <NotifySwitch />}
      {isLocal ? plays && item(<CircleStop />, t('menu.abandonLocal'), () => open('end')) : online}
      <CallStaff className={styles.item} />
      {item(<Settings2 />, t('menu.settings'), () => open('settings'))}
      {back && (
        <LinkButton to={back.to} icon={<ArrowLeft />} className={styles.item} data-back>
          {back.label}
        </LinkButton>
      )}
      {!isTablet && (
        <LinkButton to="/" icon={<House />} className={styles.item}>
          {t(seat === null ? 'menu.homeUnseated' : 'menu.home')}
        </LinkButton>
      )}
      {!isLocal && (
        <div>
          <SoundButton />
        </div>
      )}
      <div className={styles.people}>
        {room.members.map(
          ({ id, name }) =>
            isRemovable({ room, id }) && (
              <span key={id}>
                <Name>{name}</Name> <RemoveMember room={room} id={id} />
              </span>
            ),
        )}
      </div>
    </div>
  );
}

/** The room's three buttons on a table, and all that they open. */
export function Controls({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const [panel, setPanel] = useState<Panel>(null);
  const { table, handle, ui, ask } = room;
  const open = (next: Panel) => {
    if (next && !panel) handle.pause?.();
    setPanel(next);
  };
  const Settings = use(SettingsDialog);
  const endingCost = use(EndingCost);
  const close = () => setPanel(null);
  return (
    <div className={styles.controls}>
      {room.may('react') ? <TalkButton /> : <SoundButton />}
      <IconButton label={t('menu.rules')} onClick={() => open('rules')}>
        <CircleHelp />
      </IconButton>
      <IconButton label={t('menu.title')} onClick={() => open('menu')}>
        <MenuIcon />
      </IconButton>
      <Dialog open={panel === 'menu'} title={t('menu.title')} onClose={close}>
        <Menu room={room} open={open} />
      </Dialog>
      <Dialog open={panel === 'rules'} title={t('menu.rules')} onClose={close}>
        <div className="stack">
          <ui.Reminder options={table.options} settings={table.settings} />
          <Suspense>
            <WhatIf game={table.game} hasBox={false} />
          </Suspense>
        </div>
      </Dialog>
      <Dialog open={panel === 'invite'} title={t('invite.title')} onClose={close}>
        <Invitation route={`/r/${table.code}`} code={table.code} />
      </Dialog>
      {panel === 'settings' && <Settings onClose={close} />}
      {panel && typeof panel === 'object' && (
        <Dialog title={t('menu.transfer')} onClose={close}>
          <div className="stack">
            <p>{t('menu.transferText')}</p>
            <Invitation route={`/#/r/${table.code}?pass=${panel.pass}`} label={t('invite.passQr')} />
          </div>
        </Dialog>
      )}
      <Confirm
        open={panel === 'resign'}
        danger
        title={t('menu.resign')}
        confirmLabel={t('menu.resign')}
        onConfirm={() => ask({ type: 'resign' })}
        onClose={close}
      >
        <p>
          {t(room.allowsBots ? 'menu.resignText' : 'menu.resignEnds')}{' '}
          {table.policy.isRated && t('quick.rated')}
        </p>
      </Confirm>
      <Confirm
        open={panel === 'end'}
        danger
        title={t('menu.abandonLocal')}
        confirmLabel={t('menu.abandonLocal')}
        onConfirm={() => ask({ type: 'abandon', agree: true })}
        onClose={close}
      >
        <p>
          {t('menu.abandonText')} {endingCost}
        </p>
      </Confirm>
    </div>
  );
}
