export const canFloat = (): boolean => "documentPictureInPicture" in window;

/** In CSS pixels: a phone's board and tray, under the bar. */
const SIZE = { width: 340, height: 560 };

/** An empty always-on-top window with this page's styles. It must be asked for straight from a click. */
export async function openFloat(): Promise<Window> {
  const float = await window.documentPictureInPicture.requestWindow(SIZE);
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]')) {
    float.document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
  float.document.title = document.title;
  float.document.documentElement.lang = document.documentElement.lang;
  return float;
}
