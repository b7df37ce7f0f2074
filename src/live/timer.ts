/** Makes one timer. The result sets it to ring in so many milliseconds, in place of any earlier time. */
export type Timer = (ring: () => void, until: AbortSignal) => (ms: number) => void;

export const pageTimer: Timer = (ring, until) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  until.addEventListener("abort", () => clearTimeout(timer));
  return (ms) => {
    clearTimeout(timer);
    timer = setTimeout(ring, ms);
  };
};
