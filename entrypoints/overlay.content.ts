import { defineContentScript } from "wxt/utils/define-content-script";
import { mountOverlay } from "../src/overlay/mount.tsx";

export default defineContentScript({
  // Injected on demand, so it needs no host permission.
  registration: "runtime",
  noScriptStartedPostMessage: true,
  main(context) {
    context.onInvalidated(mountOverlay({ shown: false }));
  },
});
