import { INK, PAPER, RED } from './palette.ts';

/** Each figure is drawn around the origin, about 200 units across its longer side. */
interface FigureProps {
  readonly ink?: string;
  readonly paper?: string;
  readonly accent?: string;
  readonly transform?: string;
}

export function Spy({ ink = INK, paper = PAPER, accent = RED, transform }: FigureProps) {
  return (
    <g transform={transform}>
      <path fill={ink} d="M-88 104-78 56q3-13 22-19l-8-34 28-8h72l28 8-8 34q19 6 22 19l10 48z" />
      <path fill={paper} d="M-35-36h70V-2L0 46-35-2z" />
      <path fill={paper} d="M-17 42 0 52l17-10L0 104z" />
      <path fill={accent} d="m0 50 7 7-3 6 4 16-8 25-8-25 4-16-3-6z" />
      <path
        fill="none"
        stroke={paper}
        strokeWidth="2.5"
        d="m-55 37 19 5-11 14 36 48M55 37l-19 5 11 14-36 48"
      />
      <path fill={ink} d="M-37-20h74v6l-4 1q0 16-14 16T3-12h-6Q-5 3-19 3t-14-16l-4-1zM-8 19l19-4v3l-18 4z" />
      <path fill={paper} d="m-22-15h6l-7 13-4-2zm34 0h6l-7 13-3-4z" />
      <g transform="rotate(-7 0 -40)">
        <path
          fill={ink}
          d="m-43-48 9-42q3-12 15-9l19 6 19-6q12-3 15 9l9 42q26 0 41 5Q62-23 0-23t-84-20q15-5 41-5z"
        />
        <path fill={accent} d="m-39.800-63q39.800 9 79.600 0L43-48q-43 9-86 0z" />
      </g>
    </g>
  );
}

const KEYS = [22, 43, 64].flatMap((y) => [-27, -7.5, 12].map((x) => `M${x} ${y}h15v13h-15z`)).join('');

export function Phone({ ink = INK, paper = PAPER, accent = RED, transform }: FigureProps) {
  return (
    <g transform={transform}>
      <path
        fill={ink}
        d="M-31-104a7 7 0 1 1 11 0v42h4v10h44q12 0 12 12V88q0 12-12 12h-56q-12 0-12-12V-40q0-8 5-10v-12h4z"
      />
      <path fill={accent} d="M-27-22h54v32h-54z" />
      <path fill={paper} d={`M-14-39h28v6h-28z${KEYS}`} />
      <path
        fill="none"
        stroke={ink}
        strokeLinecap="round"
        strokeWidth="7"
        d="M-5-120q9 12 0 24M11-130q17 22 0 44"
      />
    </g>
  );
}

/** With a silencer, since the card calls for silence. */
export function Pistol({ ink = INK, paper = PAPER, accent = RED, transform }: FigureProps) {
  return (
    <g transform={transform}>
      <path
        fill={ink}
        fillRule="evenodd"
        d="M-88-44h4v-6h9v6H30l3-6h5v6h6v6h6v-5h54v28H50v-5h-6v10l-7 7H14v13q0 18-18 18h-29l-8 33 3 9h-52q-8 0-6-9l16-54q3-12-16-15l6-9v-14l-8-7 4-6zM-24-3l-6 23h25q11 0 11-11V-3h-17q-2 10 5 17-13-3-13-17z"
      />
      <path fill={accent} d="M-69 0h29l-14 58h-31z" />
      <path
        fill={paper}
        d="M-78-38h4v17h-4zm9 0h4v17h-4zm9 0h4v17h-4zm32 1H0v9h-28zM-80-16H44v3H-80zM58-43h3v28h-3zm35 0h3v28h-3z"
      />
    </g>
  );
}
