import { RulesPage } from '../../../features/guide/Rules.tsx';

export default function Rules() {
  return <RulesPage game="sherlock13" />;
}
