import { FolderOpen } from 'lucide-react';
import { type ComponentProps, useRef, useState } from 'react';
import { InputError } from '../../core/result.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { readJsonFile } from './files.ts';
import { defineTexts } from './i18n.ts';

const useTexts = defineTexts('open-file', {
  en: { title: 'That file cannot be opened', kept: 'Nothing was changed. The problem in {{name}}:' },
  ko: { title: '파일을 열 수 없어요', kept: '바뀐 것은 없어요. {{name}}에서 찾은 문제:' },
});

interface OpenFileProps extends ComponentProps<typeof Button> {
  /** Gets the file's JSON. If it throws an `InputError`, the player sees the message. */
  onOpen(json: unknown): void;
}

export function OpenFileButton({ onOpen, ...button }: OpenFileProps) {
  const t = useTexts();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<{ name: string; message: string } | null>(null);

  const open = async (file: File) => {
    try {
      onOpen(await readJsonFile(file));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      setProblem({ name: file.name, message: error.message });
    }
  };

  return (
    <>
      <Button icon={<FolderOpen />} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void open(file);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
      {problem && (
        <Dialog title={t('title')} placement="centre" onClose={() => setProblem(null)}>
          <p>{t('kept', { name: problem.name })}</p>
          <p lang="en">
            <strong>{problem.message}</strong>
          </p>
        </Dialog>
      )}
    </>
  );
}
