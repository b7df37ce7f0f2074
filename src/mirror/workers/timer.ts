let timer: ReturnType<typeof setTimeout> | undefined;

addEventListener("message", ({ data: ms }: MessageEvent<number>) => {
  clearTimeout(timer);
  timer = setTimeout(() => postMessage(null), ms);
});
