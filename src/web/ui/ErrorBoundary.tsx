import { Component, type ReactNode } from 'react';
import { reportFault } from '../platform/faults.ts';
import { Button } from './Button.tsx';
import { useControlTexts } from './texts.ts';

interface ErrorBoundaryProps {
  readonly children: ReactNode;
  /** For a part whose own close button fails with it. */
  onClose?(): void;
}

function Failure({ onRetry, onClose }: Pick<ErrorBoundaryProps, 'onClose'> & { onRetry(): void }) {
  const t = useControlTexts();
  return (
    <div className="row" role="alert" data-failed>
      <p>{t('failed')}</p>
      <Button size="small" onClick={onRetry}>
        {t('retry')}
      </Button>
      {onClose && (
        <Button size="small" onClick={onClose}>
          {t('close')}
        </Button>
      )}
    </div>
  );
}

/** If this part of a screen cannot be drawn, a short line takes its place and the rest goes on. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown) {
    reportFault(error);
  }

  override render() {
    const { children, onClose } = this.props;
    if (!this.state.failed) return children;
    return <Failure onRetry={() => this.setState({ failed: false })} onClose={onClose} />;
  }
}
