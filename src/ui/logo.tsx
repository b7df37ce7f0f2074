/** The toolbar icon, drawn in place: a page's content policy may forbid pictures. */
export function Logo() {
  return (
    <svg aria-hidden="true" width={18} height={18} viewBox="16 16 96 96" fill="var(--accent)">
      <rect x={20} y={20} width={40} height={40} rx={9} />
      <rect x={20} y={68} width={40} height={40} rx={9} />
      <rect x={68} y={68} width={40} height={40} rx={9} />
      <rect x={72} y={24} width={32} height={32} rx={6} fill="none" stroke="var(--piece-other)" stroke-width={8} />
    </svg>
  );
}
