import { GuidePage } from '../../../features/guide/GuidePage.tsx';

export default function Guide() {
  return <GuidePage game="mission007" />;
}
