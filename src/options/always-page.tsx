import { render } from "preact";
import { closeOwnTab } from "../platform/pages.ts";
import { grantedFor, isWebOrigin, setAlwaysShown } from "../platform/sites.ts";
import { t } from "../platform/text.ts";
import { Logo } from "../ui/logo.tsx";
import { followSettings } from "../ui/settings.ts";
import { useShortcut } from "../ui/shortcut.tsx";
import "./options.css";

function AlwaysPage({ origin }: { origin: string }) {
  const keys = useShortcut("solve");
  return (
    <main class="page options">
      <h1>
        <Logo />
        {t("extension.name")}
      </h1>
      <section class="card">
        <h2>{t("options.always.question", { site: grantedFor(origin) })}</h2>
        <p>{t("watch.alwaysHint", { keys })}</p>
        <p class="muted">{t("options.always.prompt")}</p>
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => setAlwaysShown(origin, true).then(closeOwnTab)}>
            {t("watch.always")}
          </button>
          <button type="button" class="button" onClick={closeOwnTab}>
            {t("common.cancel")}
          </button>
        </div>
      </section>
    </main>
  );
}

/** Firefox asks for a permission only on a click in one of the extension's own pages. The hash names the site. */
export async function mountAlwaysPage(root: HTMLElement): Promise<void> {
  const origin = URL.parse(location.hash.slice(1))?.origin ?? "";
  if (!isWebOrigin(origin)) return closeOwnTab();
  await followSettings();
  render(<AlwaysPage origin={origin} />, root);
}
