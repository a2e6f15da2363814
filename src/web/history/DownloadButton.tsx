import { Download } from 'lucide-react';
import type { MatchRecord } from '../../core/record.ts';
import { Button } from '../kit/Button.tsx';
import { downloadJson } from '../kit/files.ts';
import { useRoomTexts } from '../room/texts.ts';

export function DownloadButton({ id, record }: { readonly id: string; readonly record: MatchRecord }) {
  return (
    <Button
      size="small"
      icon={<Download />}
      onClick={() => downloadJson(`${record.game}-${id.slice(0, 8)}.json`, record)}
    >
      {useRoomTexts()('end.download')}
    </Button>
  );
}
