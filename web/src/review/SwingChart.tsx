import type { ReviewState } from "../transport/schema";

interface Props {
  review: ReviewState;
  side: number;
  caption: string;
  at: number;
  moveText: string;
  onGo: (step: number) => void;
}

const percent = (share: number) => `${100 * share}%`;

/**
 * Charts one side's sure tricks, move by move.
 * A slider lies over it, so a touch anywhere goes to that move.
 */
export function SwingChart({ review, side, caption, at, moveText, onGo }: Props) {
  const { steps, swing } = review;
  const last = steps.length - 1;
  const points = swing.flatMap((sure, step) => (sure[side] == null ? [] : [{ step, tricks: sure[side] }]));
  const needed = steps[last]!.tricks_needed?.[side];
  const shown = [...points.map(({ tricks }) => tricks), needed ?? 0];
  const [least, most] = [Math.min(...shown), Math.max(...shown)];
  const levels = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  const y = (tricks: number) => percent(1 - (tricks - least + 0.6) / (most - least + 1.2));
  const x = (step: number) => percent(step / last);
  // Before the first figure there is no height, so a dot lies at the foot, off the scale.
  const first = points[0]?.step ?? last;
  const height = (step: number) =>
    step < first ? "100%" : y(points.findLast((point) => point.step <= step + 1)?.tricks ?? least);
  return (
    <figure class="swing">
      <figcaption>{caption}</figcaption>
      <div>
        <svg aria-hidden="true">
          <rect width={x(first)} height="100%" />
          {levels.map((level) => (
            <g key={level} data-needed={level === needed}>
              <line class="level" x1={x(first)} x2="100%" y1={y(level)} y2={y(level)} />
              {(levels.length < 7 || level % 2 === (needed ?? 0) % 2) && (
                <text x="-8" y={y(level)}>
                  {level}
                </text>
              )}
            </g>
          ))}
          {points.slice(1).map(({ step, tricks }, i) => (
            <line
              key={step}
              class="line"
              x1={x(points[i]!.step)}
              y1={y(points[i]!.tricks)}
              x2={x(step)}
              y2={y(tricks)}
            />
          ))}
          {steps.map(
            ({ kind }, step) =>
              kind && <circle key={step} class={kind} cx={x(step + 0.5)} cy={height(step)} r="4.5" />,
          )}
          <line class="cursor" x1={x(at)} x2={x(at)} y1="0" y2="100%" />
        </svg>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={moveText}
          max={last}
          value={at}
          onInput={(event) => onGo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="key">
        <span>
          <i class="mistake" /> a mistake
        </span>
        <span>
          <i /> a loss, but no clear mistake
        </span>
        {needed !== undefined && <span>Dashes: the {needed} needed</span>}
        {first > 0 && <span>Shaded: too early to count</span>}
      </p>
    </figure>
  );
}
